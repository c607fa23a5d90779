// A wrapper for localStorage that never throws. A value that the browser refuses is kept for this tab only.
import { signal } from '@preact/signals';
import { objectOf, oneOf, parse, recordOf, text } from './parsers.ts';
import { readTab, writeTab } from './tab.ts';

export type Cause = 'full' | 'blocked';

interface Unsaved {
  readonly value: string;
  /** The value in localStorage when the write failed. If that changes, another tab has written something newer. */
  readonly replaces?: string | undefined;
  readonly cause: Cause;
}

const UNSAVED_KEY = 'sandtable.unsaved';
const UNSAVED = recordOf(
  objectOf<Unsaved>({ value: text, replaces: text, cause: oneOf('full', 'blocked') }, ['value', 'cause']),
);

const unsavedChanges = signal(0);

function ignoringErrors<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** Reads localStorage alone, ignoring values that are kept only for this tab. */
export function readPersisted(key: string): string | undefined {
  return ignoringErrors(() => localStorage.getItem(key)) ?? undefined;
}

function unsaved(): Map<string, Unsaved> {
  const entries = Object.entries(parse(readTab(UNSAVED_KEY) ?? '{}', UNSAVED) ?? {});
  return new Map(entries.filter(([key, { replaces }]) => replaces === readPersisted(key)));
}

function setUnsaved(key: string, entry: Unsaved | undefined): void {
  if (!entry && readTab(UNSAVED_KEY) === undefined) return;
  const all = unsaved();
  if (entry) all.set(key, entry);
  else all.delete(key);
  writeTab(UNSAVED_KEY, all.size > 0 ? JSON.stringify(Object.fromEntries(all)) : undefined);
  unsavedChanges.value = unsavedChanges.peek() + 1;
}

export function readLocal(key: string): string | undefined {
  return unsaved().get(key)?.value ?? readPersisted(key);
}

export function writeLocal(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
    setUnsaved(key, undefined);
  } catch (error) {
    const cause = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    setUnsaved(key, { value, replaces: readPersisted(key), cause });
  }
}

/** For a value that can be computed again, so a failed write is ignored. */
export function cacheLocal(key: string, value: string): void {
  ignoringErrors(() => localStorage.setItem(key, value));
}

export function removeLocal(key: string): void {
  ignoringErrors(() => localStorage.removeItem(key));
  setUnsaved(key, undefined);
}

export function localKeys(): string[] {
  return [...new Set([...(ignoringErrors(() => Object.keys(localStorage)) ?? []), ...unsaved().keys()])];
}

/** The keys whose values will be lost with this tab, and why. A component that calls this rerenders on a change. */
export function unsavedKeys(): { key: string; cause: Cause }[] {
  void unsavedChanges.value;
  return [...unsaved()].map(([key, { cause }]) => ({ key, cause }));
}

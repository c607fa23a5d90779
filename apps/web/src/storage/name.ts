// The player's name is the server's to keep. This copy fills a field at once, and serves a browser that has no player.
import { LIMITS } from '@sandtable/protocol';
import { cacheLocal, readLocal, removeLocal, writeLocal } from './local.ts';

const KEY = 'sandtable.name';
const UNSENT_KEY = 'sandtable.name-unsent';

/** What this browser's player last called themselves. It may be empty. */
export function rememberedName(): string {
  return readLocal(KEY)?.slice(0, LIMITS.nameLength) ?? '';
}

export function rememberTypedName(name: string): void {
  writeLocal(KEY, name);
  writeLocal(UNSENT_KEY, 'true');
}

export function isNameUnsent(): boolean {
  return readLocal(UNSENT_KEY) !== undefined;
}

export function rememberServersName(name: string): void {
  if (name !== rememberedName()) cacheLocal(KEY, name);
  removeLocal(UNSENT_KEY);
}

// What a player has made, kept in this browser. It is in IndexedDB, since pictures would fill local storage.
import type { FileData, LayoutFile } from '@sandtable/systems/files';
import { createStore, del, get, promisifyRequest, set, type UseStore, values } from 'idb-keyval';
import { randomToken } from '../net/random.ts';

const FORMAT = 1;

interface Contents {
  /** A force's file, but with each picture on its unit. It is kept however wrong it is. */
  readonly force: { readonly system: string; readonly draft: FileData };
  readonly table: {
    readonly system: string;
    readonly width: number;
    readonly depth: number;
    readonly file: LayoutFile;
  };
  readonly scenario: { readonly text: string };
}

export type Kind = keyof Contents;

export type Saved<K extends Kind> = Contents[K] & {
  readonly format: typeof FORMAT;
  readonly key: string;
  readonly createdAt: number;
  readonly savedAt: number;
};

export type Change<K extends Kind> = (saved: Saved<K>) => Partial<Contents[K]>;

const stores = new Map<Kind, UseStore>();

/** idb-keyval has one store to a database. */
function storeOf(kind: Kind): UseStore {
  const store = stores.get(kind) ?? createStore(`sandtable-${kind}s`, 'saved');
  stores.set(kind, store);
  return store;
}

/** Oldest first. */
export async function listSaved<K extends Kind>(kind: K): Promise<Saved<K>[]> {
  return (await values<Saved<K>>(storeOf(kind))).sort((a, b) => a.createdAt - b.createdAt);
}

export function findSaved<K extends Kind>(kind: K, key: string): Promise<Saved<K> | undefined> {
  return get(key, storeOf(kind));
}

/** Always as one more, so that nothing is overwritten. */
export async function addSaved<K extends Kind>(kind: K, contents: Contents[K]): Promise<Saved<K>> {
  const now = Date.now();
  const saved: Saved<K> = { ...contents, format: FORMAT, key: randomToken(), createdAt: now, savedAt: now };
  await set(saved.key, saved, storeOf(kind));
  return saved;
}

/** In one transaction, so that it builds on what another tab has done. Undefined if that has deleted it. */
export function changeSaved<K extends Kind>(
  kind: K,
  key: string,
  change: Change<K>,
): Promise<Saved<K> | undefined> {
  return storeOf(kind)('readwrite', async (store) => {
    const before = await promisifyRequest<Saved<K> | undefined>(store.get(key));
    const after = before && { ...before, ...change(before), savedAt: Date.now() };
    if (after) store.put(after, key);
    await promisifyRequest(store.transaction);
    return after;
  });
}

export function removeSaved(kind: Kind, key: string): Promise<void> {
  return del(key, storeOf(kind));
}

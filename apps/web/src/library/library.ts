// What a player has made, kept in this browser. It is in IndexedDB, since pictures would fill local storage.
import type { FileData, SavedTable } from '@sandtable/systems/files';
import { createStore, del, get, keys, promisifyRequest, set, type UseStore } from 'idb-keyval';
import { randomToken } from '../browser/random.ts';
import { askToPersist } from '../storage/persist.ts';

export const FORMAT = 1;
const CHANNEL = 'sandtable-shelf';

export interface Contents {
  /** `draft` is a force file with each picture on its unit. It is saved even when it is invalid. */
  readonly force: { readonly system: string; readonly draft: FileData };
  readonly table: SavedTable;
  /** The table editor's work until it is saved, and the id of the layout that it began from. */
  readonly 'unsaved-table': SavedTable & { readonly source: string };
  readonly scenario: { readonly text: string };
}

export type Kind = keyof Contents;

export type Saved<K extends Kind> = Contents[K] & {
  readonly format: typeof FORMAT;
  readonly key: string;
  readonly createdAt: number;
  readonly savedAt: number;
};

/** A raw item from IndexedDB, not yet validated. `value` is undefined if the browser cannot read it. */
export interface Stored {
  readonly key: IDBValidKey;
  readonly value: unknown;
}

export type Change<K extends Kind> = (saved: Saved<K>) => Partial<Contents[K]>;

const CAUSES: Readonly<Record<string, string>> = {
  QuotaExceededError: 'This browser’s storage is full.',
  SecurityError: 'This browser blocks the site’s storage.',
};

/** IndexedDB has failed. The message is a sentence for the player. */
export class LibraryError extends Error {
  constructor(cause: unknown) {
    super(CAUSES[Object(cause).name] ?? 'This browser’s storage is blocked or not working.', { cause });
  }
}

const stores = new Map<Kind, UseStore>();

/** idb-keyval has one store to a database. */
async function withStore<T>(kind: Kind, use: (store: UseStore) => Promise<T>): Promise<T> {
  const store = stores.get(kind) ?? createStore(`sandtable-${kind}s`, 'saved');
  stores.set(kind, store);
  try {
    return await use(store);
  } catch (error) {
    throw new LibraryError(error);
  }
}

async function write<T>(kind: Kind, use: (store: UseStore) => Promise<T>): Promise<T> {
  const result = await withStore(kind, use);
  askToPersist();
  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage(kind);
  channel.close();
  return result;
}

/** Calls back whenever any tab changes an item of that kind, until the function that it returns is called. */
export function watchLibrary(kinds: readonly Kind[], onChange: () => void): () => void {
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => kinds.includes(data) && onChange();
  return () => channel.close();
}

async function readItem(store: UseStore, key: IDBValidKey): Promise<Stored> {
  return { key, value: await get(key, store).catch(() => undefined) };
}

/** Reads the items one by one, since a single unreadable item would fail a request for them all. */
export function listStored(kind: Kind): Promise<Stored[]> {
  return withStore(kind, async (store) =>
    Promise.all((await keys(store)).map((key) => readItem(store, key))),
  );
}

export function findStored(kind: Kind, key: IDBValidKey): Promise<Stored | undefined> {
  return withStore(kind, async (store) => {
    const isThere = await store('readonly', (items) => promisifyRequest(items.count(key)));
    return isThere ? readItem(store, key) : undefined;
  });
}

export function putStored(kind: Kind, { key, value }: Stored): Promise<void> {
  return write(kind, (store) => set(key, value, store));
}

/** Without `key`, saves a new item under a random one. */
export async function addSaved<K extends Kind>(
  kind: K,
  contents: Contents[K],
  key = randomToken(),
): Promise<Saved<K>> {
  const now = Date.now();
  const saved: Saved<K> = { ...contents, format: FORMAT, key, createdAt: now, savedAt: now };
  await putStored(kind, { key, value: saved });
  return saved;
}

/** Reads and writes in one transaction, to keep other tabs' changes. Undefined if the item has been deleted. */
export function changeSaved<K extends Kind>(
  kind: K,
  key: string,
  change: Change<K>,
): Promise<Saved<K> | undefined> {
  return write(kind, (open) =>
    open('readwrite', async (store) => {
      const before = await promisifyRequest<Saved<K> | undefined>(store.get(key));
      const after = before && { ...before, ...change(before), key, savedAt: Date.now() };
      if (after) await promisifyRequest(store.put(after, key));
      await promisifyRequest(store.transaction);
      return after;
    }),
  );
}

export function removeSaved(kind: Kind, key: IDBValidKey): Promise<void> {
  return write(kind, (store) => del(key, store));
}

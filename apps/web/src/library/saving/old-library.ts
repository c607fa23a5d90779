// The library as 0.1.0 kept it in the browser. An item stays there until the server has it.
import { ITEM_KEY } from '@sandtable/protocol';
import { fingerprint } from '@sandtable/record';
import { createStore, get, keys, promisifyRequest } from 'idb-keyval';
import { readLocal, removeLocal } from '../../storage/local.ts';
import { FORMAT, type Kind } from '../items.ts';
import { hasEntries, OLD_BASES, OLD_KINDS, oldDatabase, STORE } from './databases.ts';
import { NOTHING, type Work } from './work.ts';

const digest = (text: string): string => fingerprint(text).slice(0, 32);

/** Undefined for what JSON cannot hold. */
function textOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}

/** Every tab, and every attempt, gives an item the same version, so the server stores it once. */
function versionOf(value: unknown): string {
  return digest(textOf(value) ?? '');
}

function timeOf(value: unknown): number | undefined {
  return Number.isSafeInteger(value) && Number(value) >= 0 ? Number(value) : undefined;
}

function workFor(kind: Kind, oldKey: IDBValidKey, value: unknown): Work {
  const text = textOf(value);
  const item = text === undefined ? undefined : JSON.parse(text);
  const { key: _key, createdAt, savedAt, ...rest } = Object(item);
  const key = typeof oldKey === 'string' && ITEM_KEY.test(oldKey) ? oldKey : versionOf(oldKey);
  const version = versionOf(value);
  return {
    id: `${kind} ${key}`,
    kind,
    key,
    base: NOTHING,
    latest: { version, contents: item?.constructor === Object ? rest : item },
    origin: { key: oldKey, version, createdAt: timeOf(createdAt), savedAt: timeOf(savedAt) },
  };
}

/** Reads the items one by one, since a single unreadable item would fail a request for them all. */
async function oldItems(kind: Kind): Promise<Work[]> {
  if (!(await hasEntries(oldDatabase(kind)))) return [];
  const store = createStore(oldDatabase(kind), STORE);
  const read = (key: IDBValidKey): Promise<Work[]> =>
    get(key, store).then(
      // Another tab may have moved it by now.
      (value) => (value === undefined ? [] : [workFor(kind, key, value)]),
      () => [workFor(kind, key, undefined)],
    );
  return (await Promise.all((await keys(store)).map(read))).flat();
}

function oldBases(): Work[] {
  try {
    const text = readLocal(OLD_BASES);
    return text === undefined ? [] : [workFor('bases', 'bases', { format: FORMAT, sizes: JSON.parse(text) })];
  } catch {
    removeLocal(OLD_BASES);
    return [];
  }
}

/** Each kind has a database of its own, which may fail while the others work. */
export async function readOldLibrary(): Promise<Work[]> {
  const lists = await Promise.all(OLD_KINDS.map((kind) => oldItems(kind).catch(() => [])));
  return [...lists.flat(), ...oldBases()];
}

/** Leaves an item that a tab of 0.1.0 has changed since it was read, for the next page to send. */
export async function removeOld({ kind, origin }: Work): Promise<void> {
  if (!origin) return;
  if (kind === 'bases') return removeLocal(OLD_BASES);
  await createStore(oldDatabase(kind), STORE)('readwrite', async (store) => {
    // An unreadable item cannot be compared, and trying would end the transaction.
    const isSame =
      origin.version === versionOf(undefined) ||
      origin.version === versionOf(await promisifyRequest(store.get(origin.key)));
    if (isSame) store.delete(origin.key);
    await promisifyRequest(store.transaction);
  });
}

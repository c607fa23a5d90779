// What a player has made. The server keeps it, and this tab's unsaved work is shown in place of the server's copy.
import { ITEM_KEY } from '@sandtable/protocol';
import { randomToken } from '../browser/random.ts';
import { hasStatus } from '../transport/call.ts';
import { deleteItem, restoreItem, shareItem } from '../transport/library.ts';
import { listLibrary } from '../transport/list-library.ts';
import { announceChange } from './changes.ts';
import { type Change, type Contents, FORMAT, type Kind, type Saved, type Stored } from './items.ts';
import { takeUpLeftOvers } from './saving/left-overs.ts';
import type { OpenItem } from './saving/open-item.ts';
import { openWork, prepareBackups, saveAll, unsaved } from './saving/outbox.ts';
import { readItem, sendItem } from './saving/remote.ts';
import { NOTHING, type Snapshot } from './saving/work.ts';

async function unsavedOf(kind: Kind, key?: string): Promise<OpenItem[]> {
  await takeUpLeftOvers();
  return unsaved.value.filter(({ work: { value } }) => value.kind === kind && (!key || value.key === key));
}

/** Oldest first. With `system`, only the items that name that system. */
export async function listStored(kind: Kind, system?: string): Promise<Stored[]> {
  // In this order, an item that is saved meanwhile is in one list or both.
  const local = await unsavedOf(kind);
  const items = new Map<string, Stored>(
    (await listLibrary({ kind, system })).map((item) => [item.key, item]),
  );
  for (const { work, problem } of local) {
    const { key, base, latest, origin } = work.value;
    if (latest.version === null || (system && Object(latest.contents).system !== system)) continue;
    const known = { createdAt: origin?.createdAt ?? Date.now(), version: base.version, ...items.get(key) };
    items.set(key, { ...known, key, contents: latest.contents, problem: problem.value?.message });
  }
  return [...items.values()].sort((a, b) => a.createdAt - b.createdAt);
}

/** Opens an item without asking the server what it has. */
export function openAs(kind: Kind, key: string, base: Snapshot = NOTHING): OpenItem {
  return openWork({ id: randomToken(), kind, key, base, latest: base });
}

/** If there is no such item, it has no contents, and a change makes it. */
export async function openItem(kind: Kind, key: string): Promise<OpenItem> {
  const [local] = await unsavedOf(kind, key);
  if (local) return local;
  const [item] = await Promise.all([
    ITEM_KEY.test(key) ? readItem({ kind, key }) : undefined,
    prepareBackups(),
  ]);
  return openAs(kind, key, item?.deletedAt ? NOTHING : item);
}

async function saveNow(item: OpenItem): Promise<void> {
  await item.save();
  if (item.problem.value) throw item.problem.value;
}

/** Saves a new item, or throws and keeps nothing. */
export async function addSaved<K extends Kind>(kind: K, contents: Contents[K]): Promise<Saved<K>> {
  const key = randomToken();
  await sendItem({ kind, key }, { contents: { format: FORMAT, ...contents } });
  announceChange(kind);
  return { ...contents, key };
}

/** Undefined if the item has been deleted. If it throws, the change waits in the outbox. */
export async function changeSaved<K extends Kind>(
  kind: K,
  key: string,
  change: Change<K>,
): Promise<Saved<K> | undefined> {
  const item = await openItem(kind, key);
  const before = item.contents as Contents[K] | undefined;
  if (!before) return undefined;
  item.change({ ...before, ...change(before) });
  await saveNow(item);
  return { ...(item.contents as Contents[K]), key: item.work.value.key };
}

/** Moves it to the bin, as far as the server has it. */
export async function removeSaved(kind: Kind, { key, version }: Stored): Promise<void> {
  const local = await unsavedOf(kind, key);
  await Promise.all(local.map((item) => item.save()));
  const isOnServer = version !== null || local.some(({ work }) => work.value.base.version);
  const isUnlinked = local.some(({ problem }) => hasStatus(problem.value, 401));
  if (isOnServer && !isUnlinked) await deleteItem({ kind, key });
  await Promise.all(local.map((item) => item.discard()));
  // There may now be room for what was refused.
  await saveAll();
  announceChange(kind);
}

export async function restoreSaved(kind: Kind, key: string): Promise<void> {
  await restoreItem({ kind, key });
  announceChange(kind);
}

/** Gives the path of its link, once the server has the latest changes. */
export async function shareSaved(kind: Kind, key: string): Promise<string> {
  await Promise.all((await unsavedOf(kind, key)).map(saveNow));
  return `/shared/${await shareItem({ kind, key })}`;
}

// This tab's unsaved work. It is sent until the server takes it, and meanwhile has a backup in IndexedDB, from which
// the next page takes it up if this one is closed.
import { signal } from '@preact/signals';
import { createStore, del, keys, promisifyRequest, set, values } from 'idb-keyval';
import { randomToken } from '../../browser/random.ts';
import { askToPersist } from '../../storage/persist.ts';
import { retryDelay } from '../../transport/retry.ts';
import { isOutage } from '../../transport/until-answered.ts';
import { OUTBOX, STORE } from './databases.ts';
import { isRefusal, OpenItem } from './open-item.ts';
import { isSaved, type Work } from './work.ts';

/** For a failure that is no outage, such as a removed device or a full disk. */
const SLOW_RETRY_MS = 20_000;
/** How long the other tabs have to say which backups are theirs. */
const ROLL_CALL_MS = 150;
const ROLL_CALL = 'roll call';

const backups = createStore(OUTBOX, STORE);
const tabs = new BroadcastChannel(OUTBOX);

export const unsaved = signal<readonly OpenItem[]>([]);
/** The unsaved items whose backup the browser has refused, so that they would be lost with this page. */
const atRisk = signal<readonly OpenItem[]>([]);

let failures = 0;
let retry: ReturnType<typeof setTimeout> | undefined;

function include(list: typeof unsaved, item: OpenItem, isIn: boolean): void {
  const all = list.peek();
  if (all.includes(item) !== isIn) list.value = isIn ? [...all, item] : all.filter((each) => each !== item);
}

/** One at a time, as far as the first failure that the rest would share. */
export async function saveAll({ withRefused } = { withRefused: true }): Promise<void> {
  for (const item of unsaved.peek()) {
    if (!withRefused && isRefusal(item.problem.peek())) continue;
    await item.save();
    const problem = item.problem.peek();
    if (problem && !isRefusal(problem)) return;
  }
  failures = 0;
}

function retryAfter(problem: Error | undefined): void {
  if (!problem || isRefusal(problem) || retry) return;
  const again = (): void => {
    retry = undefined;
    void saveAll({ withRefused: false });
  };
  retry = setTimeout(again, isOutage(problem) ? retryDelay(failures++) : SLOW_RETRY_MS);
}

async function backUp(work: Work): Promise<void> {
  await (isSaved(work) ? del(work.id, backups) : set(work.id, work, backups));
}

/** Opening the database takes longer than a closing page has, so it is done before the first change. */
export async function prepareBackups(): Promise<void> {
  try {
    await keys(backups);
  } catch {
    // Where storage is blocked, `keys` throws at once. The first backup will say that it has failed.
  }
}

/** Opens an item whose changes the outbox will see to. */
export function openWork(first: Work): OpenItem {
  const item = new OpenItem(first);
  item.work.subscribe((work) => {
    const wasUnsaved = unsaved.peek().includes(item);
    include(unsaved, item, !isSaved(work));
    // An item that is still as 0.1.0 left it has its backup there.
    const needsBackup = !isSaved(work) && work.latest.version !== work.origin?.version;
    if (!needsBackup && !(wasUnsaved && isSaved(work))) return;
    backUp(work).then(
      () => include(atRisk, item, false),
      () => include(atRisk, item, !item.isSaved),
    );
  });
  item.problem.subscribe((problem) => {
    if (problem) askToPersist();
    retryAfter(problem);
  });
  return item;
}

/** For an editor to show, if a save has failed. */
export function whyUnsaved(item: OpenItem): string | undefined {
  const problem = item.problem.value;
  if (!problem || item.isSaved) return undefined;
  const meanwhile = atRisk.value.includes(item)
    ? 'This browser cannot keep them either, so export your work before you leave the page.'
    : 'This browser keeps them until they are saved.';
  return `Your latest changes are not saved yet. ${problem.message} ${meanwhile}`;
}

/** The ids of the backups whose tabs are still open. */
async function callRoll(): Promise<string[]> {
  const held: string[] = [];
  const listening = new AbortController();
  tabs.addEventListener('message', ({ data }) => Array.isArray(data) && held.push(...data), listening);
  tabs.postMessage(ROLL_CALL);
  await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
  listening.abort();
  return held;
}

/**
 * Every backup, and those that this tab now takes over from closed ones. Of two tabs that open together only one takes
 * each, since a merge that both made would count its spending twice.
 */
export async function takeBackups(): Promise<{ all: Work[]; taken: Work[] }> {
  const earlier = await values<Work>(backups);
  const held = await callRoll();
  // One that was made or taken during the roll call is an open tab's too.
  const isAbandoned = ({ id, takenBy }: Work): boolean =>
    !held.includes(id) && earlier.some((work) => work.id === id && work.takenBy === takenBy);
  return backups('readwrite', async (store) => {
    const all = await promisifyRequest<Work[]>(store.getAll());
    const taken = all.filter(isAbandoned).map((work) => ({ ...work, takenBy: randomToken() }));
    for (const work of taken) store.put(work, work.id);
    return { all, taken };
  });
}

tabs.onmessage = ({ data }) => {
  if (data === ROLL_CALL) tabs.postMessage(unsaved.peek().map(({ work }) => work.peek().id));
};
for (const event of ['focus', 'online']) addEventListener(event, () => saveAll());
// This is the last event that a closing page can count on.
document.addEventListener('visibilitychange', () => {
  if (document.hidden) for (const item of unsaved.peek()) if (!item.work.peek().sent) void item.save();
});
addEventListener(
  'beforeunload',
  (event) => atRisk.peek().some((item) => !item.isSaved) && event.preventDefault(),
);

import { effect } from '@preact/signals';
import { count } from '@sandtable/engine';
import { stuckWork } from '../news.ts';
import { hasEntries, OUTBOX } from './databases.ts';
import { readOldLibrary, removeOld } from './old-library.ts';
import type { OpenItem } from './open-item.ts';
import { openWork, saveAll, takeBackups } from './outbox.ts';
import { isSaved, type Work } from './work.ts';

function reopen(work: Work): OpenItem {
  // An earlier page may have sent it, and not lived to hear the answer.
  const item = openWork({ ...work, sent: work.sent ?? work.latest });
  // A removal that fails costs only a repeated save.
  const stop = item.work.subscribe((now) => isSaved(now) && void removeOld(now).then(stop, () => {}));
  return item;
}

function report(items: readonly OpenItem[]): void {
  const left = items.filter((item) => !item.isSaved);
  const problem = left.find((item) => item.problem.value)?.problem.value;
  stuckWork.value = problem && {
    title: `Only this browser has the latest of ${count(left.length, 'item')} in your library.`,
    text: `${problem.message} Nothing is lost, and it will be tried again.`,
  };
}

/** Puts in the outbox all that earlier pages left in this browser, and starts to send it. */
export async function recover(): Promise<void> {
  const old = await readOldLibrary();
  const { all, taken } = (await hasEntries(OUTBOX)) ? await takeBackups() : { all: [], taken: [] };
  // An old item that has been edited since is in the outbox, under the same id.
  const unedited = old.filter(({ id }) => !all.some((work) => work.id === id));
  const items = [...taken, ...unedited].map(reopen);
  effect(() => report(items));
  void saveAll();
}

import { batch, type Signal, signal } from '@preact/signals';
import { WORK_KINDS } from '@sandtable/protocol';
import { importWithZod } from '../../browser/import-with-zod.ts';
import { randomToken } from '../../browser/random.ts';
import { isSameJson } from '../../browser/same-json.ts';
import { ApiError, hasStatus } from '../../transport/call.ts';
import { deleteItem, restoreItem } from '../../transport/library.ts';
import { announceChange } from '../changes.ts';
import { nameIn } from '../names.ts';
import { clashes } from '../news.ts';
import { readItem, sendItem } from './remote.ts';
import { isSaved, NOTHING, type Snapshot, type Work } from './work.ts';

/** Changes are sent once they pause for this long, or have gone on for the longer time. */
const PAUSE_MS = 500;
const LONGEST_WAIT_MS = 4000;

/** The server has not stored the save, and would refuse it again as things stand. */
export function isRefusal(error: unknown): boolean {
  return hasStatus(error, 400, 413, 422);
}

function tell(title: string, text: string): void {
  clashes.value = [...clashes.value, { title, text }];
}

/** An item that this tab may change. A change is made here at once, and reaches the server when it can. */
export class OpenItem {
  readonly work: Signal<Work>;
  /** Why the last attempt to save it failed, until one succeeds. */
  readonly problem = signal<Error | undefined>(undefined);
  private saving: Promise<void> | undefined;
  private pause: ReturnType<typeof setTimeout> | undefined;
  private waitingSince: number | undefined;

  constructor(work: Work) {
    this.work = signal(work);
  }

  get contents(): unknown {
    return this.work.value.latest.contents;
  }

  get isSaved(): boolean {
    return isSaved(this.work.value);
  }

  /** Undefined deletes the item. */
  change(contents: unknown): void {
    if (isSameJson(contents, this.contents)) return;
    this.update({ latest: contents === undefined ? NOTHING : { version: randomToken(), contents } });
    this.waitingSince ??= performance.now();
    clearTimeout(this.pause);
    const left = this.waitingSince + LONGEST_WAIT_MS - performance.now();
    this.pause = setTimeout(() => this.save(), Math.min(PAUSE_MS, left));
  }

  /** Saves now. It never rejects: see `problem`. */
  save(): Promise<void> {
    clearTimeout(this.pause);
    this.waitingSince = undefined;
    this.saving ??= this.sendAll()
      .then(
        () => undefined,
        (error: Error) => error,
      )
      .then((problem) => {
        this.saving = undefined;
        // Lists show an item's problem.
        if (problem && problem.message !== this.problem.value?.message) announceChange(this.work.value.kind);
        this.problem.value = problem;
      });
    return this.saving;
  }

  /** Drops the changes that the server does not have. */
  async discard(): Promise<void> {
    await this.saving;
    batch(() => {
      this.update({ sent: undefined, latest: this.work.value.base });
      this.problem.value = undefined;
    });
  }

  /** Takes up what others have saved, unless there are changes here: saving those will merge the two. */
  async refresh(canShow: (contents: unknown) => Promise<boolean>): Promise<void> {
    const before = this.work.value;
    const theirs = isSaved(before) && (await readItem(before));
    if (!theirs || theirs.version === before.base.version || !(await canShow(theirs.contents))) return;
    if (this.work.value === before) this.update({ base: theirs, latest: theirs });
  }

  private update(changes: Partial<Work>): void {
    this.work.value = { ...this.work.value, ...changes };
  }

  /** A change that is made meanwhile waits for its own pause. */
  private async sendAll(): Promise<void> {
    while (!this.isSaved && this.waitingSince === undefined) {
      const { sent = this.work.value.latest } = this.work.value;
      this.update({ sent });
      try {
        await this.send(sent);
        this.update({ base: sent, sent: undefined });
        announceChange(this.work.value.kind);
      } catch (error) {
        const isClash = hasStatus(error, 409);
        if (isClash || isRefusal(error)) this.update({ sent: undefined });
        if (isClash) await this.catchUp();
        else if (!isRefusal(error) || sent.version === this.work.value.latest.version) throw error;
      }
    }
  }

  private async send({ version, contents }: Snapshot): Promise<void> {
    const { kind, key, base, origin } = this.work.value;
    const replaces = base.version;
    if (version === null) {
      if (replaces) await deleteItem({ kind, key }, { version: replaces });
      return;
    }
    if (contents === undefined) throw new ApiError(400, 'This browser can read none of it.');
    const times = replaces ? {} : { createdAt: origin?.createdAt, savedAt: origin?.savedAt };
    await sendItem({ kind, key }, { contents, version, replaces, unchecked: true, ...times });
  }

  /** The server's copy is no longer `base`. This makes `latest` a change to what it has now. */
  private async catchUp(): Promise<void> {
    const { kind, key, base } = this.work.value;
    const { loadMerger, asCopy } = await importWithZod(() => import('./merge.ts'));
    const [theirs, merge] = await Promise.all([readItem({ kind, key }), loadMerger(kind, this.contents)]);
    if (theirs?.deletedAt) await restoreItem(theirs);
    if (WORK_KINDS.includes(kind) && (theirs ? theirs.deletedAt : base.version))
      tell(
        `Your ${kind} was no longer in your library.`,
        'You have changed it since, so it is back in your Workshop.',
      );
    if (!theirs) return this.update({ base: NOTHING });

    const { latest } = this.work.value;
    // A deletion gives way to any change.
    const merged = latest.version === null ? theirs : merge(base.contents, latest.contents, theirs.contents);
    if (merged) {
      const isNew = merged.contents !== theirs.contents;
      return this.update({ base: theirs, latest: isNew ? { version: randomToken(), ...merged } : theirs });
    }

    // The copy's key is the name of a version, so a second attempt makes no second copy.
    const contents = asCopy(kind === 'unsaved-table' ? theirs.contents : latest.contents);
    const name = nameIn(contents);
    if (kind === 'unsaved-table') {
      const { version } = theirs;
      await sendItem({ kind: 'table', key: version }, { contents, version, unchecked: true });
      this.update({ base: theirs });
      tell(
        'You had another unsaved table.',
        `It is from another tab or device, and is now saved as “${name}”.`,
      );
    } else {
      this.update({ key: String(latest.version), base: NOTHING, latest: { ...latest, contents } });
      tell(
        `This ${kind} was also changed on another device or tab.`,
        `The changes clash, so your Workshop has both versions. The one from here is now “${name}”.`,
      );
    }
  }
}

import { useRef, useState } from 'preact/hooks';
import { inspect } from '../../library/inspect.ts';
import { type Change, changeSaved, findStored, type Kind, type Saved } from '../../library/library.ts';
import { useLeaveWarning } from '../../ui/useLeaveWarning.ts';
import { useWindowEvent } from '../../ui/useWindowEvent.ts';

export interface Editing<K extends Kind> {
  readonly saved: Saved<K>;
  /** Why the last change is only on the screen, if it is. */
  readonly problem: string | undefined;
  change(change: Change<K>): void;
}

const NOT_SAVED = 'Your latest changes are not saved. Export your work, so that it is not lost.';
const DAMAGED = 'The stored copy of this is damaged. Export your work, so that it is not lost.';
const DELETED = 'This has been deleted in another tab. Export it, if you want to keep it.';

function changed<K extends Kind>(saved: Saved<K>, change: Change<K>): Saved<K> {
  return { ...saved, ...change(saved) };
}

/** Edits a library item. Each change is shown at once, then applied to the stored copy, which other tabs share. */
export function useSaved<K extends Kind>(kind: K, initial: Saved<K>): Editing<K> {
  const [saved, setSaved] = useState(initial);
  const [problem, setProblem] = useState<string>();
  /** The changes that are not stored yet. One that failed is tried again with the next. */
  const pending = useRef<Change<K>[]>([]);
  const queue = useRef(Promise.resolve());
  /** Whether what is stored has been deleted or damaged, so that the screen has the only copy. */
  const isOnlyCopy = useRef(false);

  async function store(): Promise<void> {
    const { key } = initial;
    const changes = [...pending.current];
    const applyAll = (before: Saved<K>): Saved<K> => changes.reduce(changed, before);
    try {
      const stored = await (changes.length > 0
        ? changeSaved(kind, key, applyAll).then((value) => value && { key, value })
        : findStored(kind, key));
      pending.current.splice(0, changes.length);
      const latest = stored && (await inspect(kind, stored)).saved;
      isOnlyCopy.current = !latest;
      if (latest && pending.current.length === 0) setSaved(latest);
      setProblem(latest ? undefined : stored ? DAMAGED : DELETED);
    } catch (error) {
      if (changes.length > 0) setProblem(`${(error as Error).message} ${NOT_SAVED}`);
    }
  }

  function sync(): void {
    queue.current = queue.current.then(store);
  }

  useWindowEvent('focus', sync);
  useLeaveWarning(() => pending.current.length > 0 || isOnlyCopy.current);

  function change(each: Change<K>): void {
    pending.current.push(each);
    setSaved((now) => changed(now, each));
    sync();
  }
  return { saved, problem, change };
}

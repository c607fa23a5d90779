import { useEffect, useRef, useState } from 'preact/hooks';
import { type Change, changeSaved, findSaved, type Kind, type Saved } from '../shelf/shelf.ts';

export interface Editing<K extends Kind> {
  readonly saved: Saved<K>;
  /** Why the last change is only on the screen, if it is. */
  readonly problem: string | undefined;
  change(change: Change<K>): void;
}

const NOT_SAVED = 'This browser could not save that. Export your work, so that it is not lost.';
const DELETED = 'This has been deleted in another tab. Export it, if you want to keep it.';

function changed<K extends Kind>(saved: Saved<K>, change: Change<K>): Saved<K> {
  return { ...saved, ...change(saved) };
}

/** Each change is shown at once, and made to what is stored, which another tab may have added to. */
export function useSaved<K extends Kind>(kind: K, initial: Saved<K>): Editing<K> {
  const [saved, setSaved] = useState(initial);
  const [problem, setProblem] = useState<string>();
  /** Those that are not stored yet. One that failed is tried again with the next. */
  const pending = useRef<Change<K>[]>([]);
  const queue = useRef(Promise.resolve());

  async function store(): Promise<void> {
    const changes = [...pending.current];
    const applyAll = (before: Saved<K>): Saved<K> => changes.reduce(changed, before);
    try {
      const stored = await (changes.length > 0
        ? changeSaved(kind, initial.key, applyAll)
        : findSaved(kind, initial.key));
      pending.current.splice(0, changes.length);
      if (stored && pending.current.length === 0) setSaved(stored);
      setProblem(stored ? undefined : DELETED);
    } catch {
      setProblem(NOT_SAVED);
    }
  }

  function sync(): void {
    queue.current = queue.current.then(store);
  }

  useEffect(() => {
    const warn = (event: Event): void => {
      if (pending.current.length > 0) event.preventDefault();
    };
    addEventListener('focus', sync);
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('focus', sync);
      removeEventListener('beforeunload', warn);
    };
  }, []);

  function change(each: Change<K>): void {
    pending.current.push(each);
    setSaved((now) => changed(now, each));
    sync();
  }
  return { saved, problem, change };
}

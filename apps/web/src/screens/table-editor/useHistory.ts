import { useState } from 'preact/hooks';

export interface History<T> {
  readonly now: T;
  /** Undefined when there is nothing to undo. */
  readonly undo: (() => void) | undefined;
  /** Consecutive changes with the same `group` are undone as one step. */
  change(next: (now: T) => T, group?: unknown): void;
}

export function useHistory<T>(initial: T): History<T> {
  const [{ now, past }, set] = useState<{ now: T; past: T[]; group?: unknown }>({
    now: initial,
    past: [],
  });
  const before = past.at(-1);
  return {
    now,
    undo: before === undefined ? undefined : (): void => set({ now: before, past: past.slice(0, -1) }),
    change: (next, group) =>
      set((last) => ({
        now: next(last.now),
        past: group !== undefined && group === last.group ? last.past : [...last.past, last.now],
        group,
      })),
  };
}

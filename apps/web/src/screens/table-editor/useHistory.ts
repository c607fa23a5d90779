import { useState } from 'preact/hooks';

export interface History<T> {
  readonly now: T;
  /** Undefined at the beginning. */
  readonly undo: (() => void) | undefined;
  /** Changes that follow one another under one `group` are one step. */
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

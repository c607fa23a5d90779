import type { Path } from '@sandtable/engine';
import { useEffect, useState } from 'preact/hooks';

/** One change to a draft: its path, the previous value, and the state of the screen at the time. */
interface Step<View> {
  readonly path: Path;
  readonly before: unknown;
  readonly view: View;
}

interface Undo<View> {
  /** Takes the latest step off, and gives it. Undefined if there is none. */
  readonly undo: (() => Step<View>) | undefined;
  record(step: Step<View>, isTyping: boolean): void;
}

/**
 * A step holds one path's value rather than the whole draft, so that undoing it keeps another tab's changes elsewhere.
 * The steps are cleared when `resetKey` changes.
 */
export function useUndo<View>(resetKey: unknown): Undo<View> {
  const [{ steps }, set] = useState<{ steps: Step<View>[]; typingAt?: string | undefined }>({ steps: [] });
  useEffect(() => set({ steps: [] }), [resetKey]);
  const latest = steps.at(-1);

  function record(step: Step<View>, isTyping: boolean): void {
    const typingAt = isTyping ? step.path.join() : undefined;
    set((now) => (isTyping && typingAt === now.typingAt ? now : { steps: [...now.steps, step], typingAt }));
  }

  function pop(step: Step<View>): Step<View> {
    set({ steps: steps.slice(0, -1) });
    return step;
  }
  return { record, undo: latest && (() => pop(latest)) };
}

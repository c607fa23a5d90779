import type { GameEvent, GameState } from '@sandtable/engine';

/** The game at one revision, and the events that led to it. Frame 0 is the bare table. */
export interface Frame {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
  /** The revision that this one takes back. */
  readonly undoes?: number;
}

/** A revision that still stands, with the state that it began from. */
export interface Stride extends Frame {
  readonly revision: number;
  readonly before: GameState;
}

/** The game as it counts: without the undos, or what they took back. */
export function stridesOf(frames: readonly Frame[]): Stride[] {
  const undone = new Set(frames.map(({ undoes }) => undoes));
  return frames.flatMap((frame, revision) => {
    const before = frames[revision - 1]?.state;
    return before && frame.undoes === undefined && !undone.has(revision)
      ? { ...frame, revision, before }
      : [];
  });
}

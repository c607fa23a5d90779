import type { GameState, Seat } from '@sandtable/engine';

/** A file once parsed, and before it is read: plain JSON, which may yet be wrong. */
export type FileData = Readonly<Record<string, unknown>>;

/** A finished game, from the point of view of one seat's force. */
export interface Chronicle {
  readonly id: string;
  readonly date: string;
  readonly scenario: string;
  readonly location: string;
  readonly seat: Seat;
  /** This seat gave the game up, which the state does not show. */
  readonly hasConceded?: boolean;
  /** What the force brought to the game is in the bare table, and what it left with is in the final state. */
  readonly initial: GameState;
  readonly state: GameState;
}

/** One line of a force's history. */
export interface PastGame {
  readonly id: string;
  readonly date: string;
  readonly scenario: string;
  readonly location: string;
  readonly opponent: string;
  readonly result: 'won' | 'lost' | 'drawn';
  readonly score: readonly [own: number, theirs: number];
  readonly gains: string;
  /** It left no mark on the force. */
  readonly isFriendly?: boolean | undefined;
}

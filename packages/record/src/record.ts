import type { Command, GameEvent, GameState, ScenarioHeading } from '@sandtable/engine';
import { diceKey } from './dice.ts';

export const RECORD_FORMAT = 'sandtable-record';
export const RECORD_VERSION = 1;

/** One step of a game. An undo is one more, so whatever was taken back is still on record. */
export interface RecordedRevision {
  readonly revision: number;
  /** In milliseconds since 1970. */
  readonly time: number;
  readonly undoes?: number;
  /** What the awaited seat answered, if that is what happened. */
  readonly command?: Command;
  readonly events: readonly GameEvent[];
}

/** A game so far: the bare table, and the changes that lead on from it. It needs no rules to be replayed. */
export interface History {
  readonly initial: GameState;
  readonly revisions: readonly RecordedRevision[];
}

/** A finished game, whole, with all that is needed to check its dice. */
export interface GameRecord extends History {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  /** The version of Sandtable on which the game began. */
  readonly sandtable: string;
  readonly id: string;
  readonly scenario: ScenarioHeading;
  readonly layout: string;
  readonly seats: readonly [RecordedSeat, RecordedSeat];
  readonly commitment: string;
  readonly seed: string;
}

export interface RecordedSeat {
  readonly name: string;
  readonly occupant: 'human' | 'bot' | 'table';
  readonly force: string;
  /** What its browser added to the dice. It is empty for a program. */
  readonly share: string;
}

export function keyOf({ seed, seats }: GameRecord): Uint8Array {
  return diceKey(
    seed,
    seats.map(({ share }) => share),
  );
}

import type {
  Correction,
  Dice,
  Edit,
  GameEvent,
  GameState,
  ScenarioHeading,
  Seat,
  UncheckedCommand,
} from '@sandtable/engine';
import { diceKey, diceStream } from './dice.ts';

export const RECORD_FORMAT = 'sandtable-record';
/** The newest. Only a record with `newSeeds` needs it, so any other is written as 1, which older releases read. */
export const RECORD_VERSION = 2;

/** The most that a record may hold. Play stops at half of each. */
export const RECORD_LIMITS = { revisions: 100_000, megabytes: 64 } as const;

/** A seed that a game was given when it was restored from a backup, since its old one may have become known. */
export interface NewSeed {
  /** The first revision whose dice come from it. That revision announces its commitment. */
  readonly revision: number;
  readonly seed: string;
}

/** One step of a game. An undo is one more, so whatever was taken back is still on record. */
export interface RecordedRevision {
  readonly revision: number;
  /** In milliseconds since 1970. */
  readonly time: number;
  readonly undoes?: number;
  /** What the awaited seat answered, if that is what happened. */
  readonly command?: UncheckedCommand;
  /** What was done by hand, if that is what happened. A record that 0.1.0 wrote lacks it. */
  readonly correction?: Correction;
  /** The seat that made an edit, if that is what happened, and the edit. */
  readonly editor?: Seat;
  readonly edit?: Edit;
  /** The seat that ran out of time, if that is what happened and the game went on. */
  readonly diceDown?: Seat;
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
  readonly version: 1 | typeof RECORD_VERSION;
  /** The version of Sandtable on which the game began. */
  readonly sandtable: string;
  readonly id: string;
  readonly scenario: ScenarioHeading;
  readonly layout: string;
  readonly seats: readonly [RecordedSeat, RecordedSeat];
  readonly commitment: string;
  readonly seed: string;
  /** Oldest first. */
  readonly newSeeds?: readonly NewSeed[];
}

export interface RecordedSeat {
  readonly name: string;
  readonly occupant: 'human' | 'bot' | 'table';
  readonly force: string;
  /** What its browser added to the dice. It is empty for a bot or the table. */
  readonly share: string;
}

/** The seed that a revision's dice come from. */
function seedAt({ seed, newSeeds = [] }: Pick<GameRecord, 'seed' | 'newSeeds'>, revision: number): string {
  return newSeeds.findLast((each) => each.revision <= revision)?.seed ?? seed;
}

export function keyAt(record: GameRecord, revision: number): Uint8Array {
  return diceKey(seedAt(record, revision), sharesOf(record));
}

/** The key of a revision's dice, and then any that a restored game had before it. */
export function keysAt(
  { seed, newSeeds = [] }: Pick<GameRecord, 'seed' | 'newSeeds'>,
  shares: readonly string[],
  revision: number,
): [Uint8Array, ...Uint8Array[]] {
  const renewed = newSeeds.filter((each) => each.revision <= revision).map((each) => each.seed);
  const earlier = [seed, ...renewed].slice(0, -1);
  return [diceKey(renewed.at(-1) ?? seed, shares), ...earlier.map((each) => diceKey(each, shares))];
}

export function sharesOf({ seats }: GameRecord): string[] {
  return seats.map(({ share }) => share);
}

/** The dice as a revision had them, from a position on. */
export function diceAt(record: GameRecord, revision: number, position: number): Dice {
  const [key, ...earlier] = keysAt(record, sharesOf(record), revision);
  return diceStream(key, position, earlier);
}

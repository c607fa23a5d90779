import type { GameState, Seat, System } from '@sandtable/engine';
import type { z } from 'zod';
import type { Scenery } from './scenery.ts';

/** A file once parsed, and before it is read: plain JSON, which may yet be wrong. */
export type FileData = Readonly<Record<string, unknown>>;

export type FileKind = 'force' | 'scenario';

/** A total that the builder shows. It may not pass `most`, while `usual` is only a guide. */
export interface Meter {
  readonly label: string;
  readonly used: number;
  readonly most?: number;
  readonly usual?: number;
}

export function meterText({ label, used, most, usual }: Meter): string {
  if (most !== undefined) return `${label} ${used} of ${most}`;
  return usual === undefined ? `${label} ${used}` : `${label} ${used} (usually ${usual})`;
}

export interface Format {
  readonly schema: z.ZodType;
  /** The YAML of those that ship. */
  readonly texts: readonly string[];
}

export interface ForceFormat extends Format {
  /** The game's own words for a force, and for one of its members. */
  readonly noun: string;
  readonly unitNoun: string;
  /** The keys that list its units, and the key of what a unit costs. */
  readonly rosters: readonly string[];
  readonly cost: string;
  /** The key under which a unit lists things that add to its cost. */
  readonly upgrades?: string;
  /** The key under which a unit lists models of other kinds, which may have pictures of their own. */
  readonly companions?: string;
  /** For a draft, in which any number may be missing. */
  meters(draft: FileData): Meter[];
}

/** A finished game, from the point of view of one seat's force. */
export interface Chronicle {
  readonly id: string;
  readonly date: string;
  readonly scenario: string;
  readonly location: string;
  readonly seat: Seat;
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
}

/** For a system whose forces carry things from one game to the next. They are under a file's `story`. */
export interface Stories {
  gamesOf(force: FileData): readonly PastGame[];
  /** The force as it is sent to a game, with no more of its story than the rules need. */
  redact(force: FileData): FileData;
  /** The force with that game added, unless it already has it. */
  add(force: FileData, game: Chronicle): FileData;
  /** The keys that `add` changes, with both an owner's edits to `base` and what was added to it meanwhile. */
  reconcile(base: FileData, edited: FileData, added: FileData): FileData;
}

/** A system, with what it takes to write files for it. */
export interface OpenSystem extends System {
  readonly formats: { readonly force: ForceFormat; readonly scenario: Format };
  readonly scenery: Scenery;
  readonly stories?: Stories;
}

/** The sum of one key over a draft's units. */
export function totalOf(units: unknown, key: string): number {
  return unitsIn(units).reduce((total, unit) => total + (Number(unit[key]) || 0), 0);
}

export function unitsIn(roster: unknown): readonly FileData[] {
  return Array.isArray(roster) ? roster : [];
}

/** What a unit of a draft costs with its upgrades, or undefined if it states no cost. */
export function costOf(
  { cost, upgrades }: Pick<ForceFormat, 'cost' | 'upgrades'>,
  unit: FileData,
): number | undefined {
  const own = unit[cost];
  return typeof own === 'number' ? own + (upgrades ? totalOf(unit[upgrades], cost) : 0) : undefined;
}

import type { System } from '@sandtable/engine';
import type { z } from 'zod';
import type { Campaign } from './campaign.ts';
import type { Chronicle, FileData, PastGame } from './file-data.ts';
import type { Scenery } from './scenery.ts';

export type { Chronicle, FileData, PastGame };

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

/** Both sets of changes to a unit, or undefined if they clash. */
export type UnitMerger = (base: FileData, edited: FileData, added: FileData) => FileData | undefined;

/** For a system whose forces carry things from one game to the next. They are under a file's `story`. */
export interface Stories {
  gamesOf(force: FileData): readonly PastGame[];
  /** The force as it is sent to a game, with no more of its story than the rules need. */
  redact(force: FileData): FileData;
  /** What it sends to a rematch of that game. Undefined if it has made no choice between games, and so plays on as it was. */
  forRematch(force: FileData, game: Pick<Chronicle, 'id' | 'seat' | 'state'>): FileData | undefined;
  /** The keys that a story changes, with both an owner's edits to `base` and what was added to it meanwhile. */
  reconcile(base: FileData, edited: FileData, added: FileData, mergeUnit: UnitMerger): FileData;
  /** A number that rises whenever a game or a choice is added to the story. */
  progressOf(force: FileData): number;
  /** The rules for what happens between games. A browser fetches them only when it calls this. */
  loadCampaign(): Promise<Campaign>;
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

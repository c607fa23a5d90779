// An army list as a builder states it, whatever its format and its game. Null is for what it does not state.
import { sum } from '../common/sum.ts';

export interface Stat {
  readonly name: string;
  readonly value: string;
}

/** A row of stats: a model's, a weapon's or an ability's. */
export interface ListProfile {
  readonly name: string;
  readonly type: string;
  readonly stats: readonly Stat[];
}

export interface ListRule {
  readonly name: string;
  readonly text: string;
}

export interface Described {
  readonly name: string;
  readonly profiles: readonly ListProfile[];
  readonly rules: readonly ListRule[];
}

/** Something that was chosen, such as a weapon or a spell. Its points are for all `count` of it. */
export interface Option extends Described {
  readonly count: number;
  readonly points: number;
}

export interface Equipped extends Described {
  readonly options: readonly Option[];
}

/** In millimetres. A round base's depth is its width. */
export interface BaseSize {
  readonly shape: 'round' | 'oval' | 'rectangle';
  readonly width: number;
  readonly depth: number;
}

/** A unit's models of one kind, with what only they have. */
export interface ModelKind extends Equipped {
  readonly count: number | null;
  readonly profile?: ListProfile | undefined;
  readonly base?: BaseSize | undefined;
  /** Read from a line that could also be gear, so there may be none of them. */
  readonly mayBeGear?: boolean;
}

export interface ListUnit extends Equipped {
  /** With its models and all their options. */
  readonly points: number | null;
  readonly keywords: readonly string[];
  /** At least one. */
  readonly kinds: readonly ModelKind[];
  readonly isTerrain?: boolean;
}

/** Something that the player should know about an import. */
export interface Remark {
  readonly kind: 'guessed' | 'by-hand' | 'left-out';
  readonly unit?: string | undefined;
  readonly text: string;
}

export interface ArmyList {
  readonly name: string | null;
  readonly game: string | null;
  /** Such as “a BattleScribe or New Recruit roster”. */
  readonly format: string;
  readonly total: number | null;
  /** How many models it says that it has. */
  readonly models?: number | undefined;
  /** In text, any number may have been misread. */
  readonly isText?: boolean;
  readonly units: readonly ListUnit[];
  /** The choices and rules that belong to the whole army. */
  readonly options: readonly Option[];
  readonly remarks: readonly Remark[];
}

export const BARE = { profiles: [], rules: [], options: [] } as const;

export function plainOption(name: string, points = 0): Option {
  return { name, count: 1, points, profiles: [], rules: [] };
}

/** The unit or the models, and then each of their options. */
export function withOptions(holder: Equipped): Described[] {
  return [holder, ...holder.options];
}

/** The value of the first of those stats that a profile has, in any letter case. */
export function statOf(profile: ListProfile | undefined, ...names: string[]): string | undefined {
  const wanted = names.map((name) => name.toLowerCase());
  return profile?.stats.find(({ name }) => wanted.includes(name.toLowerCase()))?.value;
}

/** A piece of terrain is not counted as a model. */
export function modelsOf({ kinds, isTerrain }: ListUnit): number | null {
  if (kinds.some(({ count }) => count === null)) return null;
  return isTerrain ? 0 : sum(kinds, ({ count }) => count ?? 0);
}

/** Some games have fractions of a point, whose sums are not exact. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

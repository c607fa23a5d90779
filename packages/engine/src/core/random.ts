import { type Point, whole } from '@sandtable/geometry';
import type { Option } from './command.ts';
import type { RuleId, Table } from './state.ts';

/** A number from 0 up to 1. A bot's randomness is its own, never the game's dice. */
export type Random = () => number;

/** What the random bot needs to make up a command for one offer. */
export interface Sampling {
  readonly table: Table;
  readonly options: readonly Option[];
  readonly weights: Readonly<Record<RuleId, number>>;
  readonly random: Random;
}

export function anyOf<T>(items: readonly T[], random: Random): T | undefined {
  return items[Math.floor(random() * items.length)];
}

/** The items of one rule, picked by weight, so that one Ploy is not drowned out by eight models' moves. */
export function anyByRule<T extends { readonly rule: RuleId }>(
  items: readonly T[],
  { weights, random }: Pick<Sampling, 'weights' | 'random'>,
): T[] {
  const rules = [...new Set(items.map(({ rule }) => rule))];
  let left = random() * rules.reduce((sum, rule) => sum + (weights[rule] ?? 1), 0);
  const chosen = rules.find((rule) => {
    left -= weights[rule] ?? 1;
    return left < 0;
  });
  return items.filter(({ rule }) => rule === chosen);
}

export function anyPoint({ table, random }: Sampling): Point {
  return whole({ x: random() * table.width, y: random() * table.depth });
}

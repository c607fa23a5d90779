import { count } from '@sandtable/engine';
import { type Chances, chanceOf, gathered } from '../../common/chance.ts';
import type { Roller, RollOdds } from '../../files/campaign.ts';
import type { Stat } from '../crew.ts';
import type { ModelFile } from '../files/model-file.ts';
import { D10, highestHit, type Pool, testChances } from '../test-dice.ts';

export const FACES: readonly number[] = Array.from({ length: D10 }, (_, index) => index + 1);

export function roll(dice: Roller, howMany: number): number[] {
  return Array.from({ length: howMany }, () => dice.roll(D10));
}

export function poolOf({ stats }: ModelFile, dice: number, stat: Stat): Pool {
  return { dice, luck: Math.min(dice, stats.L), stat: stats[stat] };
}

/** As at the table: the first dice are the Luck Dice, and each that hits adds another. */
export function rollTest(dice: Roller, pool: Pool): { dice: number[]; need: number; hits: number } {
  const need = highestHit(pool.stat);
  const hitsIn = (faces: readonly number[]): number => faces.filter((face) => face <= need).length;
  const first = roll(dice, pool.dice);
  const all = [...first, ...roll(dice, hitsIn(first.slice(0, pool.luck)))];
  return { dice: all, need, hits: hitsIn(all) };
}

export function hitChances(pool: Pool): Chances<number> {
  return gathered(testChances(pool).map(([{ hits }, chance]) => [hits, chance])).toSorted(
    ([a], [b]) => a - b,
  );
}

export function chanceToPass(pool: Pool): number {
  return chanceOf(hitChances(pool), (hits) => hits > 0);
}

export function describeHits(hits: number): string {
  return count(hits, 'Hit');
}

/** The chances of what each face of a die stands for. */
export function byFace<T>(meaning: (face: number) => T): Chances<T> {
  return FACES.map((face) => [meaning(face), 1 / D10]);
}

export function oddsOf(of: string, chances: Chances<string>): RollOdds {
  return { of, outcomes: gathered(chances).map(([label, chance]) => ({ label, chance })) };
}

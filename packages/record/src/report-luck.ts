import type { Luck, Seat } from '@sandtable/engine';
import type { StandingRevision } from './frame.ts';

/** The variance of twenty coin tosses. With less, the bell curve is too rough a guide to how rare a total is. */
const LEAST_VARIANCE = 5;
/** The longest odds that are reported, as one game in so many. The bell curve's tail is not accurate beyond that. */
const RAREST = 100;

export interface LuckReport extends Luck {
  readonly rolls: number;
  /** Standard deviations above what was expected. Null if there were too few dice to tell. */
  readonly deviations: number | null;
  /** "A little lucky". */
  readonly verdict: string;
  /** How unusual that is, as a sentence. */
  readonly rarity: string;
}

/** The share of a bell curve that lies above so many deviations, by its Taylor series. */
function shareAbove(deviations: number): number {
  const z = Math.min(5, deviations);
  let [total, term] = [0, z];
  for (let odd = 3; odd < 200; odd += 2) {
    total += term;
    term *= (z * z) / odd;
  }
  return 0.5 - (total * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
}

function judge({ got, expected, variance }: Luck): Pick<LuckReport, 'deviations' | 'verdict' | 'rarity'> {
  if (variance < LEAST_VARIANCE)
    return {
      deviations: null,
      verdict: 'Too few dice to tell',
      rarity: 'So few rolls say little about luck.',
    };
  const spread = Math.sqrt(variance);
  const deviations = (got - expected) / spread;
  const size = Math.abs(deviations);
  if (size < 0.5)
    return { deviations, verdict: 'About average', rarity: 'Most games stray further than this.' };

  const [luck, dice] = deviations > 0 ? ['lucky', 'good'] : ['unlucky', 'bad'];
  const degree = size < 1.25 ? 'A little' : size < 2 ? 'Rather' : 'Very';
  // Successes come in steps, and half a step takes in the games that came to just this total.
  const games = Math.round(1 / shareAbove(size - 0.5 / spread));
  const often = games > RAREST ? `fewer than 1 game in ${RAREST}` : `about 1 game in ${games}`;
  return { deviations, verdict: `${degree} ${luck}`, rarity: `Dice this ${dice} come in ${often}.` };
}

/** Each roll is weighed by what was known as it was thrown, so the rolls' means and variances simply add up. */
export function luckOf(revisions: readonly StandingRevision[], seat: Seat): LuckReport {
  const rolls = revisions
    .flatMap(({ events }) => events)
    .map(({ luck = [] }) => luck.filter((each) => each.seat === seat))
    .filter((parts) => parts.length > 0);
  const sum = (key: keyof Luck): number => rolls.flat().reduce((total, part) => total + part[key], 0);
  const luck = { seat, got: sum('got'), expected: sum('expected'), variance: sum('variance') };
  return { ...luck, rolls: rolls.length, ...judge(luck) };
}

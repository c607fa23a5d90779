import type { Histories } from '../history.ts';
import type { Pairing } from '../tournament.ts';
import { matchingThatLasts } from './look-ahead.ts';
import { clash, leanOf, seated } from './sides.ts';

// Each cost outweighs all that the ones before it can add up to, for up to 320 entrants. The sums stay exact in a double.
const SIDE_CLASH = 2 ** 24;
const BYE_PLACE = SIDE_CLASH * 2 ** 8;
const REPEAT = BYE_PLACE * 2 ** 9;

export interface RankedRound {
  /** The best first. */
  readonly field: readonly string[];
  /** The same entrants, in the order that they would be given a bye. */
  readonly byeOrder: readonly string[];
  /** Plays whoever would have had the bye. */
  readonly spare: string | undefined;
  readonly roundsAfter: number;
  /** How far two places in the field are from being the ideal pair. */
  distance(one: number, other: number): number;
}

/** Pairs a round of Swiss or of a knockout. Repeats matter most, then who has the bye, then the sides, and then the ranks. */
export function pairByRank(round: RankedRound, historyOf: Histories): Pairing {
  const { field, byeOrder, spare, roundsAfter, distance } = round;
  // An odd field gets one more place, for the spare or the bye.
  const places = field.length % 2 === 0 ? field : [...field, spare ?? null];
  const repeats = places.map((id) =>
    places.map((other) => {
      if (id === null || other === null) return historyOf(id ?? other ?? '').byes;
      return historyOf(id).opponents.filter((opponent) => opponent === other).length;
    }),
  );
  const leans = field.map((id) => leanOf(historyOf(id)));

  function costOf(one: number, other: number): number {
    const forRepeats = REPEAT * (repeats[one]?.[other] ?? 0);
    if (other === field.length) return forRepeats + BYE_PLACE * byeOrder.indexOf(field[one] ?? '');
    return (
      forRepeats + SIDE_CLASH * Number(clash(leans[one] ?? 0, leans[other] ?? 0)) + distance(one, other) ** 2
    );
  }

  const unmet = repeats.map(
    (row, one) => new Set(row.flatMap((times, other) => (times === 0 && other !== one ? other : []))),
  );
  const tables: Pairing['tables'][number][] = [];
  let bye: string | null = null;
  for (const pair of matchingThatLasts(unmet, costOf, roundsAfter)) {
    const [higher, lower] = pair.map((place) => places[place]);
    if (!higher) continue;
    if (!lower) bye = higher;
    else if (lower !== spare) tables.push(seated(higher, lower, historyOf));
    else tables.push(leanOf(historyOf(higher)) > 0 ? [spare, higher] : [higher, spare]);
  }
  return { tables, bye };
}

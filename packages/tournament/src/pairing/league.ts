import { fixturesLeft, type Histories } from '../history.ts';
import type { Pairing, Tournament } from '../tournament.ts';
import { cheapestMatching } from './matching.ts';
import { seated } from './sides.ts';

// Each cost outweighs all that the ones before it can add up to.
const OFF_SCHEDULE = 2 ** 18;
const BYE_PLACE = OFF_SCHEDULE * 2 ** 8;

/**
 * The round of a fixed schedule in which two slots meet. Matching one round at a time can leave games that no round
 * has room for, and this cannot. With an even number, the last slot plays whoever would have rested.
 */
function scheduledRound(one: number, other: number, slots: number): number {
  const rounds = slots % 2 === 0 ? slots - 1 : slots;
  return (Math.max(one, other) === rounds ? 2 * Math.min(one, other) : one + other) % rounds;
}

/** Nobody meets twice, so once people have left or joined, more than one may have to rest. The first of them has the bye. */
export function pairLeague(
  { entrants, rounds }: Tournament,
  field: readonly string[],
  byeOrder: readonly string[],
  historyOf: Histories,
): Pairing {
  const left = fixturesLeft(field, historyOf);
  const slots = entrants
    .map(({ id }) => id)
    .filter((id) => left.has(id) || historyOf(id).seats.length + historyOf(id).byes > 0);
  const roundOf = (one: string, other: string): number =>
    scheduledRound(slots.indexOf(one), slots.indexOf(other), slots.length);
  const [resting = ''] = byeOrder;
  const due = slots.length % 2 === 0 ? rounds.length % (slots.length - 1) : roundOf(resting, resting);

  const pairs = cheapestMatching(field.length, (...places) => {
    const [one = '', other = ''] = places.map((place) => field[place]);
    if (!left.get(one)?.includes(other)) return undefined;
    const forRest = 2 * field.length - byeOrder.indexOf(one) - byeOrder.indexOf(other);
    const played = historyOf(one).seats.length + historyOf(other).seats.length;
    return BYE_PLACE * forRest + OFF_SCHEDULE * Number(roundOf(one, other) !== due) + played;
  });

  // While the field is as it began, a chequered pattern of seats leaves everybody even in the end.
  const isAsItBegan = slots.every(
    (id) => left.has(id) && historyOf(id).seats.length + historyOf(id).byes === rounds.length,
  );
  const tables = pairs.map((places): Pairing['tables'][number] => {
    const [higher = '', lower = ''] = places.map((place) => field[place]);
    if (!isAsItBegan) return seated(higher, lower, historyOf);
    const gap = slots.indexOf(higher) - slots.indexOf(lower);
    return gap > 0 === (gap % 2 === 0) ? [higher, lower] : [lower, higher];
  });
  return { tables, bye: byeOrder.find((id) => !tables.some((table) => table.includes(id))) ?? null };
}

import { fixturesLeft, type Histories } from '../history.ts';
import type { Pairing, Tournament } from '../tournament.ts';
import { cheapestMatching } from './matching.ts';
import { seated } from './sides.ts';

/** It outweighs every table of a round being off the schedule. */
const RESTING_PLACE = 2 ** 8;

type Fixtures = ReadonlyMap<string, readonly string[]>;
type Schedule = (one: string, other: string) => number;

/**
 * A fixed round for every game. Matching one round at a time can leave games that no round has room for, and this cannot.
 * With an even number of slots, the last plays whoever would have rested.
 */
function scheduleFor(slots: readonly string[]): Schedule {
  const rounds = slots.length % 2 === 0 ? slots.length - 1 : slots.length;
  return (...ids) => {
    const [low = 0, high = 0] = ids.map((id) => slots.indexOf(id)).sort((one, other) => one - other);
    return (high === rounds ? 2 * low : low + high) % rounds;
  };
}

/** The round of the schedule with the most games that can be played now. The rounds may come in any order. */
function fullestRound(left: Fixtures, roundOf: Schedule, resting: string | undefined): number {
  const games: number[] = [];
  for (const [one, others] of left) {
    const rounds = others
      .filter((other) => one !== resting && other !== resting)
      .map((other) => roundOf(one, other));
    for (const round of rounds) games[round] = (games[round] ?? 0) + 1;
  }
  return games.indexOf(Math.max(...Object.values(games)));
}

/** Nobody meets twice, so once people have left or joined, more than one may have to rest. The first of them has the bye. */
export function pairLeague(
  { entrants, rounds }: Tournament,
  field: readonly string[],
  byeOrder: readonly string[],
  historyOf: Histories,
): Pairing {
  const left = fixturesLeft(field, historyOf);
  const gamesLeft = (id: string): number => left.get(id)?.length ?? 0;
  const roundsIn = (id: string): number => historyOf(id).seats.length + historyOf(id).byes;
  const slots = entrants.map(({ id }) => id).filter((id) => left.has(id) || roundsIn(id) > 0);
  const roundOf = scheduleFor(slots);
  // Resting somebody who has more games to play would make the league longer.
  const restOrder = [...byeOrder].sort(
    (one, other) => historyOf(one).byes - historyOf(other).byes || gamesLeft(one) - gamesLeft(other),
  );
  const due = fullestRound(left, roundOf, field.length % 2 === 0 ? undefined : restOrder[0]);

  const pairs = cheapestMatching(field.length, (...places) => {
    const [one = '', other = ''] = places.map((place) => field[place]);
    if (!left.get(one)?.includes(other)) return undefined;
    const claimsToRest = 2 * field.length - restOrder.indexOf(one) - restOrder.indexOf(other);
    return RESTING_PLACE * claimsToRest + Number(roundOf(one, other) !== due);
  });

  // While the field is as it began, a chequered pattern of seats leaves everybody even in the end.
  const isAsItBegan = slots.every((id) => left.has(id) && roundsIn(id) === rounds.length);
  const tables = pairs.map((places): Pairing['tables'][number] => {
    const [higher = '', lower = ''] = places.map((place) => field[place]);
    if (!isAsItBegan) return seated(higher, lower, historyOf);
    const gap = slots.indexOf(higher) - slots.indexOf(lower);
    const goesFirst = gap % 2 === 0 ? gap > 0 : gap < 0;
    return goesFirst ? [higher, lower] : [lower, higher];
  });
  return { tables, bye: restOrder.find((id) => !tables.some((table) => table.includes(id))) ?? null };
}

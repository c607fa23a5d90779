// Plays random events, and holds each round to what the manual promises.

import fc from 'fast-check';
import { expect } from 'vitest';
import { cannotPair, isOver, roundCount, stageOf, standingsOf, TIE_BREAKS } from '../index.ts';
import { pairNextRound } from '../pairing/index.ts';
import { keepScore } from './scorekeeper.ts';
import { resultOf, tournamentOf, withEntrant, withRound } from './tournaments.ts';

/** Up to this many, every possible round is tried. */
const FEW = 10;

const pairOf = (item) => fc.tuple(item, item);
const anyResult = fc
  .record({
    winner: fc.constantFrom(0, 1, 0, 1, null),
    ending: fc.constantFrom('played', 'played', 'played', 'played', 'forfeit', 'no-show'),
    score: pairOf(fc.integer({ min: 0, max: 6 })),
    destroyed: pairOf(fc.constantFrom(0, 250, 900)),
  })
  .filter(({ winner, ending }) => ending !== 'forfeit' || winner !== null);
const anyScoring = fc.record({
  win: fc.constantFrom(0, 3, 15),
  draw: fc.constantFrom(0, 1),
  loss: fc.constantFrom(0, 1),
  addsScore: fc.boolean(),
  tieBreaks: fc.shuffledSubarray([...TIE_BREAKS]),
});

function drawer(seed) {
  let draws = 0;
  return (arbitrary, count = 1) =>
    fc.sample(fc.noBias(arbitrary), { seed: seed * 10_007 + draws++, numRuns: count });
}

function pastOf({ rounds }, id) {
  const tables = rounds.flatMap((round) => round.tables).filter(({ entrants }) => entrants.includes(id));
  const byes = rounds.filter(({ bye }) => bye === id).length;
  return {
    byes,
    met: tables.map(({ entrants }) => entrants.find((each) => each !== id)),
    lean: tables.reduce((lean, { entrants }) => lean + (entrants[0] === id ? 1 : -1), 0),
    hasMissed: tables.length + byes < rounds.length,
  };
}

/** The fewest repeats with which these can be paired, by trying every way. Null is the bye. */
function fewestRepeats([first, ...rest], repeatsOf) {
  if (first === undefined) return 0;
  const withEach = rest.map(
    (other, index) => repeatsOf(first, other) + fewestRepeats(rest.toSpliced(index, 1), repeatsOf),
  );
  return Math.min(...withEach);
}

function checkRound(tournament, { tables, bye }, isSettled) {
  const { entrants, rounds, swissRounds } = tournament;
  const stage = stageOf(tournament, rounds.length);
  const past = new Map(entrants.map(({ id }) => [id, pastOf(tournament, id)]));
  const spare = entrants.find(({ isSpare, isOut }) => isSpare && !isOut)?.id;
  const ready = entrants.filter(({ isOut, isSpare }) => !isOut && !isSpare).map(({ id }) => id);
  const placed = [...tables.flat(), ...(bye === null ? [] : [bye])];
  const field = placed.filter((id) => id !== spare);

  expect(tables.length).toBeGreaterThan(0);
  expect(new Set(placed).size).toBe(placed.length);
  expect(field.filter((id) => !ready.includes(id))).toEqual([]);
  expect(placed.includes(spare)).toBe(stage === 'swiss' && spare !== undefined && ready.length % 2 === 1);
  if (stage === 'swiss' || (stage === 'league' && isSettled)) expect(field).toHaveLength(ready.length);

  const repeatsOf = (one, other) =>
    other === null ? past.get(one).byes : past.get(one).met.filter((id) => id === other).length;
  const pairs = bye === null ? tables : [...tables, [bye, null]];
  const repeats = pairs.reduce((sofar, pair) => sofar + repeatsOf(...pair), 0);
  if (stage === 'league') {
    expect(tables.filter((pair) => repeatsOf(...pair) > 0)).toEqual([]);
    if (isSettled) expect(repeats).toBe(0);
  } else if (placed.length <= FEW) {
    expect(repeats).toBe(fewestRepeats(bye === null ? placed : [...placed, null], repeatsOf));
  } else if (rounds.length < placed.length / 2) expect(repeats).toBe(0);

  // In a larger field, nothing can stand in the way of the right bye or of even sides.
  const hasRoom = stage === 'swiss' && field.length > 4 * swissRounds + 2;
  if (bye !== null && (hasRoom || (stage === 'league' && isSettled))) {
    const fromBottom = standingsOf(tournament)
      .map(({ entrant }) => entrant)
      .filter((id) => field.includes(id))
      .reverse();
    const withNone = fromBottom.filter((id) => past.get(id).byes === 0);
    expect(bye).toBe(withNone.find((id) => !past.get(id).hasMissed) ?? withNone[0]);
  }
  // A league that nobody has left or joined evens its sides out by the end, and not round by round.
  const isSlotFilled = ({ id }) =>
    ready.includes(id) ? !past.get(id).hasMissed : past.get(id).met.length + past.get(id).byes === 0;
  if (stage === 'league' && entrants.every(isSlotFilled)) return;
  for (const [first, second] of tables.filter((pair) => !pair.includes(spare))) {
    expect(past.get(first).lean).toBeLessThanOrEqual(past.get(second).lean);
    if (hasRoom) expect(Math.max(past.get(first).lean + 1, 1 - past.get(second).lean)).toBeLessThanOrEqual(2);
  }
}

function checkStandings(tournament) {
  const { rounds, format, cut, swissRounds } = tournament;
  const standings = standingsOf(tournament).filter(({ rank }) => rank !== null);
  const listed = new Set(standings.map(({ entrant }) => entrant));
  const knockout =
    format === 'knockout' ? rounds : rounds.slice(format === 'swiss' && cut ? swissRounds : rounds.length);
  const lastRoundOf = (id) =>
    knockout.findLastIndex(
      ({ tables, bye }) => bye === id || tables.some(({ entrants }) => entrants.includes(id)),
    );
  const actual = standings.map(({ entrant, points, tieBreaks }) => ({ entrant, points, tieBreaks }));
  const expected = keepScore(tournament).filter(({ entrant }) => listed.has(entrant));
  const outside = ({ entrant }) => lastRoundOf(entrant) < 0;

  expect(standings.map(({ rank }) => rank)).toEqual(standings.map((_, index) => index + 1));
  expect(actual.filter(outside)).toEqual(expected.filter(outside));
  const byName = (one, other) => one.entrant.localeCompare(other.entrant);
  expect(actual.toSorted(byName)).toEqual(expected.toSorted(byName));
  const placeOf = new Map(actual.map(({ entrant }, index) => [entrant, index]));
  for (const { entrants, result } of knockout.flatMap(({ tables }) => tables)) {
    if (result.winner === null) continue;
    const [winner, loser] = result.winner === 0 ? entrants : entrants.toReversed();
    expect(placeOf.get(winner)).toBeLessThan(placeOf.get(loser));
    expect(lastRoundOf(loser)).toBeLessThanOrEqual(lastRoundOf(winner));
  }
}

/** Between rounds, some leave or come back, some enter late, and now and then everybody goes home. */
function withComingsAndGoings(tournament, draw) {
  const { entrants } = tournament;
  const [isAbandoned] = draw(fc.integer({ min: 0, max: 24 })).map((face) => face === 0);
  if (isAbandoned) return { ...tournament, entrants: entrants.map((each) => ({ ...each, isOut: true })) };
  const [leavers, late] = draw(fc.integer({ min: 0, max: 2 }), 2);
  let changed = tournament;
  for (const { id, isOut } of draw(fc.constantFrom(...entrants), leavers))
    changed = withEntrant(changed, id, { isOut: !isOut });
  const newcomers = draw(fc.integer({ min: 0, max: 1e9 }), tournament.rounds.length < 4 ? late : 0).map(
    (lot, index) => ({
      id: `late ${entrants.length + index}`,
      lot: lot / 1e9,
      isOut: false,
      isSpare: false,
    }),
  );
  return { ...changed, entrants: [...changed.entrants, ...newcomers] };
}

/** With `isSettled`, nobody comes or goes. Returns the event as it ended. */
export function playSeason(seed, size, terms, isSettled) {
  const draw = drawer(seed);
  const entrants = draw(fc.integer({ min: 0, max: 1e9 }), size + 1).map((lot, index) => ({
    id: `entrant ${index}`,
    lot: lot / 1e9,
    isOut: index === size && (isSettled || seed % 3 > 0),
    isSpare: index === size,
  }));
  let tournament = tournamentOf('', { entrants, scoring: draw(anyScoring)[0], forceSize: 2000, ...terms });
  const foretold = roundCount(tournament);
  while (!cannotPair(tournament)) {
    const pairing = pairNextRound(tournament);
    checkRound(tournament, pairing, isSettled);
    const results = draw(anyResult, pairing.tables.length).map((result) =>
      isSettled && result.ending === 'no-show' ? resultOf(0, { ending: 'no-show' }) : result,
    );
    const tables = pairing.tables.map((pair, index) => ({ entrants: pair, result: results[index] }));
    tournament = withRound(tournament, tables, pairing.bye);
    if (!isSettled) tournament = withComingsAndGoings(tournament, draw);
    checkStandings(tournament);
  }
  expect(isOver(tournament)).toBe(true);
  expect(roundCount(tournament)).toBe(tournament.rounds.length);
  if (isSettled) expect(tournament.rounds).toHaveLength(foretold);
  return tournament;
}

export function leansOf(tournament) {
  return tournament.entrants.map(({ id }) => Math.abs(pastOf(tournament, id).lean));
}

export function repeatsIn({ rounds }) {
  const meetings = rounds.flatMap(({ tables, bye }) => [
    ...tables.map(({ entrants }) => String(entrants.toSorted())),
    ...(bye ? [bye] : []),
  ]);
  return meetings.length - new Set(meetings).size;
}

export const TERMS = {
  swiss: { format: 'swiss', swissRounds: 5 },
  'swiss with a cut': { format: 'swiss', swissRounds: 3, cut: 8 },
  knockout: { format: 'knockout' },
};

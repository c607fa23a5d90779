import { expect, test } from 'vitest';
import { playOut, table, tournamentOf, withEntrant, withRound } from '../testing/tournaments.ts';
import { standingsOf } from './index.ts';

const scoring = (changes) => ({
  scoring: { win: 3, draw: 1, loss: 0, addsScore: false, tieBreaks: [], ...changes },
});
const pointsIn = (event) => standingsOf(event).map(({ entrant, points }) => `${entrant} ${points}`);
const orderOf = (event) =>
  standingsOf(event)
    .map(({ entrant }) => entrant)
    .join('');

test('points come from the verdict, the score, or both', () => {
  const played = (terms) =>
    pointsIn(
      withRound(tournamentOf('ABCD', scoring(terms)), [
        table('BA', { score: [9, 6] }),
        table('C=D', { score: [7, 7] }),
      ]),
    );
  expect(played({ win: 5, draw: 3, loss: 1 })).toEqual(['B 5', 'C 3', 'D 3', 'A 1']);
  expect(played({ win: 0, draw: 0, addsScore: true })).toEqual(['B 9', 'C 7', 'D 7', 'A 6']);
  expect(played({ addsScore: true })).toEqual(['B 12', 'C 8', 'D 8', 'A 6']);
});

test('a bye earns a win, the best winning score and half the force size', () => {
  const terms = { ...scoring({ addsScore: true, tieBreaks: ['destroyed'] }), forceSize: 2300 };
  const event = withRound(
    tournamentOf('ABCDE', terms),
    [table('AB', { score: [9, 6] }), table('CD', { score: [12, 3] })],
    'E',
  );
  expect(standingsOf(event)[0]).toMatchObject({
    entrant: 'E',
    points: 15,
    tieBreaks: [1150],
    aheadBy: 'destroyed',
  });
});

test('conceding while ahead keeps no score, and costs the winner none', () => {
  const tables = [table('AB', { ending: 'forfeit', score: [2, 8] }), table('CD', { score: [10, 5] })];
  expect(pointsIn(withRound(tournamentOf('ABCD', scoring({ addsScore: true })), tables))).toEqual([
    'A 13',
    'C 13',
    'D 5',
    'B 0',
  ]);
});

test('a no-show does not earn even the points for a loss', () => {
  const tables = [table('AB', { ending: 'no-show' }), table('C=D', { ending: 'no-show' })];
  expect(pointsIn(withRound(tournamentOf('ABCD', scoring({ loss: 1 })), tables))).toEqual([
    'A 3',
    'B 0',
    'C 0',
    'D 0',
  ]);
});

test.each(['score-margin', 'destroyed-margin', 'fewest-lost'])(
  'by %s, a no-show is no better than the round’s worst defeat',
  (tieBreak) => {
    const tables = [
      table('AB', { ending: 'no-show' }),
      table('CD', { score: [9, 0], destroyed: [800, 0] }),
      table('EF', { score: [6, 5], destroyed: [300, 200] }),
    ];
    const [close, absent, routed] = standingsOf(
      withRound(tournamentOf('ABCDEF', scoring({ tieBreaks: [tieBreak] })), tables),
    ).slice(3);
    expect([close.entrant, absent.entrant, routed.entrant]).toEqual(['F', 'B', 'D']);
    expect(absent.tieBreaks).toEqual(routed.tieBreaks);
  },
);

test('tie-breaks are tried in the order chosen', () => {
  const tables = [
    table('AC', { score: [5, 0], destroyed: [100, 0] }),
    table('BD', { score: [4, 0], destroyed: [200, 0] }),
  ];
  const first = (tieBreaks) =>
    standingsOf(withRound(tournamentOf('ABCD', scoring({ tieBreaks })), tables))[0];
  expect(first(['score', 'destroyed'])).toMatchObject({ entrant: 'A', aheadBy: 'score' });
  expect(first(['wins', 'destroyed', 'score'])).toMatchObject({ entrant: 'B', aheadBy: 'destroyed' });
  expect(first(['fewest-lost'])).toMatchObject({ entrant: 'A', aheadBy: 'lot' });
});

test('head to head counts only games among those who are level', () => {
  const event = withRound(
    withRound(tournamentOf('ABCD', scoring({ tieBreaks: ['head-to-head'] })), ['BA', 'CD']),
    ['AD', 'CB'],
  );
  expect(orderOf(event)).toBe('CBAD');
});

test('a spare comes last, with no rank', () => {
  const event = withRound(withEntrant(tournamentOf('AB'), 'A', { isSpare: true }), ['AB']);
  expect(standingsOf(event).map(({ entrant, rank }) => [entrant, rank])).toEqual([
    ['B', 1],
    ['A', null],
  ]);
});

test('one who drops out keeps their place, unless they never played', () => {
  const event = withRound(tournamentOf('ABC'), ['BA']);
  expect(orderOf(withEntrant(withEntrant(event, 'B', { isOut: true }), 'C', { isOut: true }))).toBe('BA');
});

test('a cut decides the places, and adds no points', () => {
  const swiss = withRound(tournamentOf('ABCD', { swissRounds: 1, cut: 2, ...scoring({ addsScore: true }) }), [
    table('AB', { score: [9, 0] }),
    'CD',
  ]);
  const event = withRound(swiss, [table('CA', { score: [20, 0] })]);
  expect(pointsIn(event)).toEqual(['C 3', 'A 12', 'B 0', 'D 0']);
  expect(standingsOf(event)[0].aheadBy).toBe('knockout');
});

test('a league’s bye scores nothing', () => {
  expect(pointsIn(playOut(tournamentOf('ABC', { format: 'league' })))).toEqual(['A 6', 'B 3', 'C 0']);
});

test('those who had yet to play somebody who leaves a league win by default, until they come back', () => {
  const event = withRound(tournamentOf('ABCD', { format: 'league' }), ['AD', 'B=C']);
  expect(pointsIn(withEntrant(event, 'D', { isOut: true }))).toEqual(['B 4', 'C 4', 'A 3', 'D 0']);
  expect(pointsIn(event)).toEqual(['A 3', 'B 1', 'C 1', 'D 0']);
});

import { applyEvents } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { battleReport } from './report.ts';

const HERE = { x: 0, y: 0 };
const piece = (id: string, seat, more = {}) => ({ id, name: id, seat, at: HERE, ...more });
const BARE = {
  sides: [{ name: 'Reds' }, { name: 'Blues' }],
  ledger: [{ seat: 1, points: 4 }],
  result: null,
  pieces: {
    ann: piece('ann', 0),
    reserve: piece('reserve', 0, { at: null }),
    token: piece('token', null),
    squad: piece('squad', 1, { members: ['one', 'two'] }),
    one: piece('one', 1),
    two: piece('two', 1),
  },
};

/** The report of revisions that are each a list of events, or `{ undoes, events }`. */
function reportOf(...revisions) {
  const frames = [{ state: BARE, events: [] }];
  for (const revision of revisions) {
    const events = (revision.events ?? revision).map((event) => ({ rule: 'any', changes: [], ...event }));
    frames.push({ state: applyEvents(frames.at(-1).state, events), events, undoes: revision.undoes });
  }
  return battleReport(frames);
}

const set = (path, value) => ({ changes: [{ op: 'replace', path, value }] });
const scores = (seat, points) => ({
  changes: [{ op: 'add', path: ['ledger', '-'], value: { seat, points } }],
});
const east = (...xs) => xs.map((x) => ({ x, y: 0 }));
const travels = (id, ...xs) => ({ show: { kind: 'travel', piece: id, route: east(...xs) } });
const feat = (id, name, amount) => ({ feats: [{ seat: 0, piece: id, name, amount }] });

describe('the rounds', () => {
  test('end on the score as the next begins, even within one revision', () => {
    const { rounds } = reportOf([], [{ round: 1 }], [scores(0, 2), { round: 2 }, scores(0, 1)]);
    expect(rounds).toEqual([
      { round: 1, revision: 2, opening: [0, 4], score: [2, 4] },
      { round: 2, revision: 3, opening: [2, 4], score: [3, 4] },
    ]);
  });

  test('begin once, however many headings they have', () => {
    const { rounds } = reportOf([{ round: 1 }], [{ round: 1 }], [{ round: 2 }], [{ heading: true }]);
    expect(rounds.map(({ revision }) => revision)).toEqual([1, 3]);
  });
});

describe('the units', () => {
  test('are those that took the table, with a group as one', () => {
    const { sides } = reportOf([]);
    expect(sides.map(({ units }) => units.map(({ id, figure }) => [id, figure.id]))).toEqual([
      [['ann', 'ann']],
      [['squad', 'one']],
    ]);
  });

  test('have their feats added up, apart from the side’s own', () => {
    const { sides, statNames } = reportOf(
      [feat('ann', 'Kills', 2), feat(undefined, 'Herds', 1)],
      [feat('ann', 'Kills', 1)],
    );
    expect([...sides[0].units[0].feats]).toEqual([['Kills', 3]]);
    expect(sides.map(({ feats }) => [...feats])).toEqual([[['Herds', 1]], []]);
    expect(statNames).toEqual(['Herds', 'Kills']);
  });

  test('move along their routes, and a group as far as its furthest member each time', () => {
    const { sides } = reportOf(
      [travels('ann', 0, 30, 10), travels('one', 0, 7), travels('two', 0, 5)],
      [travels('one', 7, 8), travels('two', 5, 9)],
    );
    expect(sides.map(({ units }) => units[0].moved)).toEqual([50, 7 + 4]);
  });

  test('count a changed manoeuvre in place of the one that it changes', () => {
    const stances = (...xs) => east(...xs).map((at) => ({ at, facing: 0 }));
    const marches = (...xs) => ({ show: { kind: 'manoeuvre', piece: 'ann', stances: stances(...xs) } });
    const { sides } = reportOf(
      [marches(0, 10)],
      [marches(10, 50)],
      [{ ...marches(50, 15), instead: stances(10, 15) }],
    );
    expect(sides[0].units[0].moved).toBe(15);
  });

  test('meet their fate in a round', () => {
    const falls = { exit: { piece: 'ann', fate: 'Routed' }, ...set(['pieces', 'ann', 'at'], null) };
    const { sides } = reportOf([{ round: 1 }], [falls, { round: 2 }]);
    expect(sides.map(({ units: [{ exit, isOnTable }] }) => [exit, isOnTable])).toEqual([
      [{ fate: 'Routed', revision: 2, round: 1 }, false],
      [null, true],
    ]);
  });
});

test('nothing counts of a revision that was taken back', () => {
  const slip = [travels('ann', 0, 9), feat('ann', 'Charges', 1), { round: 2 }];
  const report = reportOf([{ round: 1 }], slip, { undoes: 2, events: [] }, [{ round: 2 }]);
  expect([report.sides[0].units[0].moved, report.statNames]).toEqual([0, []]);
  expect(report.rounds.map(({ revision }) => revision)).toEqual([1, 4]);
});

describe('luck', () => {
  const coins = (seat, heads, of) => ({ seat, got: heads, expected: of / 2, variance: of / 4 });

  test('adds up each side’s own rolls', () => {
    const { sides } = reportOf([
      { luck: [coins(0, 20, 30), coins(0, 4, 6)] },
      { luck: [coins(0, 36, 64), coins(1, 0, 2)] },
    ]);
    expect(sides[0].luck).toMatchObject({ got: 60, expected: 50, variance: 25, rolls: 2, deviations: 2 });
    expect(sides[1].luck).toMatchObject({ got: 0, expected: 1, rolls: 1 });
  });

  // The exact chances of 100 coins are 1 in 3.2, 5.4, 15.0, 35.2 and 568.
  test.each([
    [52, 'About average', 'Most games stray further than this.'],
    [47, 'A little unlucky', 'Dice this bad come in about 1 game in 3.'],
    [55, 'A little lucky', 'Dice this good come in about 1 game in 5.'],
    [58, 'Rather lucky', 'Dice this good come in about 1 game in 15.'],
    [40, 'Very unlucky', 'Dice this bad come in about 1 game in 35.'],
    [65, 'Very lucky', 'Dice this good come in fewer than 1 game in 100.'],
    [100, 'Very lucky', 'Dice this good come in fewer than 1 game in 100.'],
  ])('of %i heads in 100 is “%s”', (heads, verdict, rarity) => {
    expect(reportOf([{ luck: [coins(0, heads, 100)] }]).sides[0].luck).toMatchObject({ verdict, rarity });
  });

  test('is not judged on a few dice, or none', () => {
    const { sides } = reportOf([{ luck: [coins(0, 6, 6)] }]);
    for (const { luck } of sides)
      expect(luck).toMatchObject({ deviations: null, verdict: 'Too few dice to tell' });
  });
});

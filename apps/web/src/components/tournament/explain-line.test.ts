import type { RoundView } from '@sandtable/protocol';
import type { Line } from '@sandtable/tournament';
import { expect, test } from 'vitest';
import { explainLine } from './explain-line.ts';

const tables = [
  { entrants: ['ann', 'bob'], result: { winner: 1, ending: 'forfeit', score: [3, 1] } },
  { entrants: ['cy', 'dee'], result: { winner: 0, ending: 'played', score: [5, 0] } },
];
const SWISS = {
  format: 'swiss',
  forceSize: 1000,
  rounds: [{ tables } as unknown as RoundView],
  standings: [],
} as const;
const lineOf = (parts: Partial<Line>) => ({ round: 1, opponent: null, isKnockout: false, ...parts }) as Line;

test('a forfeit gives the score that the game had, with the entrant’s own first', () => {
  expect(explainLine(SWISS, lineOf({ verdict: 'lost', opponent: 'bob' }))).toContain('forfeited at 3 : 1');
  expect(explainLine(SWISS, lineOf({ verdict: 'won', opponent: 'ann' }))).toContain('forfeited at 1 : 3');
});

test('a game that was played out needs no explaining, unless it came after the cut', () => {
  const won = lineOf({ verdict: 'won', opponent: 'dee' });
  expect(explainLine(SWISS, won)).toBeUndefined();
  expect(explainLine(SWISS, { ...won, isKnockout: true })).toContain('adds no points');
  expect(explainLine({ ...SWISS, format: 'knockout' }, { ...won, isKnockout: true })).toBeUndefined();
});

test.each([
  [[2, 1], [0, 9], 'the score'],
  [[1, 1], [9, 0], 'points destroyed'],
  [[1, 1], [0, 0], 'the seeding'],
])('a knockout’s draw at %j, with %j destroyed, goes by %s', (score, destroyed, reason) => {
  const drawn = { entrants: ['ann', 'bob'], result: { winner: null, ending: 'played', score, destroyed } };
  const view = {
    ...SWISS,
    rounds: [{ tables: [drawn] }],
    standings: [{ entrant: 'ann' }, { entrant: 'bob' }],
  };
  const against = (opponent) => explainLine(view, lineOf({ verdict: 'drawn', opponent, isKnockout: true }));
  expect(against('bob')).toContain(`won on ${reason}`);
  expect(against('ann')).toContain(`lost on ${reason}`);
});

test('a bye is explained by the event’s own terms', () => {
  const bye = lineOf({ verdict: 'bye' });
  expect(explainLine(SWISS, bye)).toMatch(/best winning score and half the force size destroyed\.$/);
  expect(explainLine({ ...SWISS, forceSize: 0 }, bye)).toMatch(/best winning score\.$/);
  expect(explainLine({ ...SWISS, format: 'league' }, bye)).toContain('earns nothing');
});

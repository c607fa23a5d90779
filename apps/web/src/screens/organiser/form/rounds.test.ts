import type { TournamentView } from '@sandtable/protocol';
import { expect, test } from 'vitest';
import { keptRounds, withAnotherRound, withCut } from './rounds.ts';

test.each([
  ['a league that is under way lists every round', { format: 'league', rounds: [{}] }, [0, 1, 0, 1, 0]],
  ['a league that has not begun lists its plans', { format: 'league', rounds: [] }, [0, 1]],
  ['Swiss lists its plans', { format: 'swiss', rounds: [{}] }, [0, 1]],
  ['a cut lists each of its rounds', { format: 'swiss', cut: 8, rounds: [] }, [0, 1, 0, 1, 0]],
])('%s', (_, event, kept) => {
  const view = { plans: [{}, {}], roundCount: 5, ...event } as unknown as TournamentView;
  expect(keptRounds(view).map(({ keep }) => keep)).toEqual(kept);
});

test('a cut has a round for each halving, and they stay last', () => {
  const shelves = [{ id: 'game', scenarios: [...'abcde'].map((id) => ({ id, system: 'game' })) }];
  const list = (rounds) =>
    rounds.map(({ scenario, isInCut }) => (isInCut ? scenario.id.toUpperCase() : scenario.id)).join('');
  const topEight = withCut([{ system: 'game', scenario: { id: 'a' } }], 8, shelves);
  expect(list(topEight)).toBe('aBCD');
  expect(list(withAnotherRound(topEight, shelves))).toBe('aeBCD');
  expect(list(withCut(topEight, 2, shelves))).toBe('aB');
  expect(list(withCut(topEight, 0, shelves))).toBe('a');
});

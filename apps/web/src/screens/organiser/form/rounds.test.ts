import type { TournamentView } from '@sandtable/protocol';
import { expect, test } from 'vitest';
import { keptRounds } from './rounds.ts';

test.each([
  ['a league that is under way lists every round', { format: 'league', rounds: [{}] }, [0, 1, 0, 1, 0]],
  ['a league that has not begun lists its plans', { format: 'league', rounds: [] }, [0, 1]],
  ['a cut adds no rounds of Swiss', { format: 'swiss', rounds: [{}] }, [0, 1]],
])('%s', (_, event, kept) => {
  const view = { plans: [{}, {}], roundCount: 5, ...event } as unknown as TournamentView;
  expect(keptRounds(view).map(({ keep }) => keep)).toEqual(kept);
});

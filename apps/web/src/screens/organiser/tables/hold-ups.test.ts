import { expect, test } from 'vitest';
import { holdUpsOf } from './hold-ups.ts';

test('a campaign waits for people at tables of any round, and then for those in a Story Phase', () => {
  const ready = { stage: 'ready', awaits: [] };
  const rounds = [
    [
      { entrants: ['a', 'b'], meeting: ready, result: { winner: 0 } },
      { entrants: ['c', 'd'], meeting: { stage: 'preparing', awaits: ['d'] } },
    ],
    [
      { entrants: ['b', 'bot'], meeting: { stage: 'story', awaits: ['b', 'bot'] } },
      { entrants: ['e', 'f'], meeting: ready, progress: { status: 'waiting', arrived: [false, true] } },
      { entrants: ['g', 'h'], meeting: ready, progress: { status: 'waiting', arrived: [false, false] } },
    ],
  ].map((tables) => ({ tables }));
  const crews = ['a', 'b', 'c', 'bot'].map((entrant) => ({ entrant, isInStoryPhase: entrant !== 'c' }));

  expect(holdUpsOf({ rounds, campaign: { crews }, entrants: [{ id: 'bot', bot: 'random' }] })).toEqual([
    { entrant: 'd', task: 'preparing', table: { round: 1, table: 2, opponent: 'c' } },
    { entrant: 'b', task: 'story', table: { round: 2, table: 1, opponent: 'bot' } },
    { entrant: 'e', task: 'absent', table: { round: 2, table: 2, opponent: 'f' } },
    { entrant: 'a', task: 'story' },
  ]);
});

import { expect, test } from 'vitest';
import { tieBreakOf } from './knockout.ts';

function tieBreak(stage: string, winner: number | null) {
  const table = {
    entrants: ['a', 'b'],
    result: { winner, ending: 'played', score: [2, 2], destroyed: [10, 30] },
  };
  const view = {
    rounds: [{ stage }],
    standings: [{ entrant: 'b' }, { entrant: 'a' }],
    entrants: [
      { id: 'a', name: 'Ann' },
      { id: 'b', name: 'Bob' },
    ],
  };
  return tieBreakOf(view as never, 1, table as never);
}

test('only a knockout’s draw has a tie-break, which says who won it and how', () => {
  expect(tieBreak('knockout', null)).toEqual({ seat: 1, text: 'Bob won on points destroyed' });
  expect([tieBreak('swiss', null), tieBreak('knockout', 0)]).toEqual([undefined, undefined]);
});

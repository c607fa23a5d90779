import { expect, test, vi } from 'vitest';
import { perState } from './recent.ts';

test('a state that is in use stays cached while many others pass, and an unused one does not', () => {
  const work = vi.fn(({ round }) => round * 2);
  const doubled = perState(work);
  const [root, unused] = [{ round: 1 }, { round: 2 }];
  doubled(unused);
  for (let round = 10; round < 110; round += 1) {
    expect(doubled(root)).toBe(2);
    expect(doubled({ round })).toBe(round * 2);
  }
  expect(doubled(unused)).toBe(4);
  const timesFor = (state) => work.mock.calls.filter(([each]) => each === state).length;
  expect([timesFor(root), timesFor(unused)]).toEqual([1, 2]);
});

import { expect, test } from 'vitest';
import { count, say } from './event.ts';

test('a sentence keeps pieces and sides as references', () => {
  const ann = { id: 'a1', name: 'Ann' };
  expect(say`${ann} scores ${0} for ${{ side: 1 }}`).toEqual([
    { piece: 'a1' },
    ' scores 0',
    ' for ',
    { side: 1 },
  ]);
});

test('only one is singular', () => {
  expect([count(0, 'Hit'), count(1, 'Hit'), count(2, 'die', 'dice')]).toEqual(['0 Hits', '1 Hit', '2 dice']);
});

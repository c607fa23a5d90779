import { expect, test } from 'vitest';
import { PASS, stepTo } from './testing/dash.ts';
import { Table } from './testing/table.ts';

function after(played) {
  const table = new Table();
  table.match = { ...table.match, play: { ...table.match.play, ...played } };
  return table;
}

test.each([{ revision: 25_000 }, { size: 16 * 2 ** 20 }])(
  'with %o, undo stops and play goes on',
  (played) => {
    const table = after(played).play(stepTo(1));
    expect(() => table.undo(0)).toThrow(/too long for free undos/);
    expect(table.play(PASS).state.result).toBeNull();
  },
);

test.each([{ revision: 50_000 }, { size: 32 * 2 ** 20 }])('with %o, the game is drawn', (played) => {
  expect(after(played).play(PASS).state.result).toMatchObject({
    winner: null,
    reason: expect.stringMatching(/as long as/),
  });
});

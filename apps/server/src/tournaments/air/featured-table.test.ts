import { expect, test } from 'vitest';
import { featuredTable } from './featured-table.ts';

const SECOND = 1000;

/** Each round gives the second at which each game's result airs. A game's name is its round's letter and its table. */
function shownAt(seconds: number[], rounds: { from: number; ends: number[] }[], choice?: [string, number]) {
  return seconds.map((second) => {
    const aired = rounds
      .filter(({ from }) => from <= second)
      .map(({ ends }, round) => ({
        tables: ends.map((end, table) => ({
          game: `${'AB'[round]}${table + 1}`,
          ...(end <= second
            ? { result: { ending: 'played' }, airedAt: end * SECOND }
            : { progress: { status: 'playing' } }),
        })),
      }));
    const chosen = choice && choice[1] <= second ? { game: choice[0], airsAt: choice[1] * SECOND } : null;
    return featuredTable({ rounds: aired }, chosen, second * SECOND).game;
  });
}

test('the top table lingers on its result, and a game that ended meanwhile is passed over', () => {
  const rounds = [{ from: 10, ends: [100, 105, 200] }];
  expect(shownAt([0, 10, 111, 112, 211, 212], rounds)).toEqual([null, 'A1', 'A1', 'A3', 'A3', null]);
});

test('the next round does not cut a result short', () => {
  const rounds = [
    { from: 0, ends: [100] },
    { from: 101, ends: [500] },
  ];
  expect(shownAt([111, 112], rounds)).toEqual(['A1', 'B1']);
});

test('a table at which nobody plays is not shown', () => {
  const tables = [
    { game: 'empty', progress: { status: 'waiting' } },
    { game: 'no-show', result: { ending: 'no-show' }, airedAt: 99 },
    { game: 'busy', progress: { status: 'playing' } },
  ];
  expect(featuredTable({ rounds: [{ tables }] }, null, 100).game).toBe('busy');
});

test('a choice lasts until its result has lingered, or if it was made afterwards until the next round', () => {
  const rounds = [
    { from: 0, ends: [300, 100, 105] },
    { from: 400, ends: [900] },
  ];
  expect(shownAt([49, 50, 111, 112], rounds, ['A2', 50])).toEqual(['A1', 'A2', 'A2', 'A1']);
  expect(shownAt([150, 399, 400], rounds, ['A2', 150])).toEqual(['A2', 'A2', 'B1']);
});

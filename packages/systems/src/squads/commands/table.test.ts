import { describe, expect, it } from 'vitest';
import { assault, ditch, move, position, row, run, shoot, split, UNOPPOSED } from '../testing/position.ts';

const ORDERS = {
  move: [move('rifles', [0, 1])],
  run: [run('rifles', [0, 1])],
  shoot: [shoot('rifles', 'raiders'), 6, 6],
  assault: [assault('rifles', [0, 1], 'raiders'), 6, 6],
  defend: ['defend:rifles'],
  ditch: [ditch('rifles', [0, 1])],
  split: [
    split('rifles', [
      [0, 0],
      [3, 0],
    ]),
  ],
};

const facing = (changes = {}) =>
  position({
    red: { rifles: { at: row([20, 20], 2), ...changes } },
    blue: { raiders: { at: [20, 30] } },
    points: UNOPPOSED,
  });
const refusedBy = (game, rule: string) =>
  Object.keys(ORDERS).filter((command) => game.refusedBy(ORDERS[command][0]) === rule);

describe('tags', () => {
  it.each([
    ['move', []],
    ['run', ['Run']],
    ['shoot', ['Shoot']],
    ['assault', ['Run', 'Shoot']],
    ['defend', ['Defend']],
    ['ditch', ['Run', 'Shoot']],
    ['split', []],
  ])('%s adds %j', (command, tags) => {
    expect(
      facing()
        .play(...ORDERS[command])
        .unit('rifles').tags,
    ).toEqual(tags);
  });

  it.each([
    ['Run', ['run', 'assault', 'ditch']],
    ['Shoot', ['shoot', 'assault', 'ditch']],
    ['Defend', ['defend']],
  ])('%s bars %j, and nothing else', (tag, barred) => {
    const game = facing({ tags: [tag] });
    expect(refusedBy(game, 'tags')).toEqual(barred);
    expect(game.choices.length).toBe(facing().choices.length - barred.length);
  });
});

describe('two moves a turn', () => {
  it('bars a third Move, Ditch or Split', () => {
    const game = facing().play(...ORDERS.move);
    expect(refusedBy(game, 'two-moves')).toEqual([]);
    expect(refusedBy(game.play(...ORDERS.move), 'two-moves')).toEqual(['move', 'ditch', 'split']);
  });

  it.each([
    ['ditch', false],
    ['split', false],
    ['run', true],
    ['assault', true],
    ['shoot', true],
    ['defend', true],
  ])('after a Move and %s, another Move is allowed: %s', (command, allowed) => {
    const game = facing()
      .play(...ORDERS.move)
      .play(...ORDERS[command]);
    expect(game.allows(move('rifles', [0, 1]))).toBe(allowed);
  });
});

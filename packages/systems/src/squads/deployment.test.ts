import { describe, expect, it } from 'vitest';
import { around, STEP } from '../testing/measures.ts';
import { BLUE, deploy, deploying, profile, RED } from './testing/position.ts';

const two = { red: [profile('Rifles'), profile('Scouts')] };

describe('deployment', () => {
  it.each([
    ['north-west', 'south-east'],
    ['north-east', 'south-west'],
    ['south-west', 'north-east'],
    ['south-east', 'north-west'],
  ])('in the %s leaves the opponent the %s', (own, other) => {
    const { zones } = deploying({}, own).state.table;
    expect(zones.toSorted((a, b) => a.seat - b.seat).map(({ id }) => id)).toEqual([own, other]);
  });

  it('is of everything by the first player, and then by the other', () => {
    const game = deploying(two).play(deploy('a2', [2, 2]));
    expect([game.awaited, game.choices]).toEqual([RED, ['deploy:a1', 'place-for-me']]);
    expect(game.play(deploy('a1', [8, 2])).awaited).toBe(BLUE);
    expect(game.refusedBy(deploy('b1', [2, 8]))).toBe('deploy');
    expect(game.play(deploy('b1', [70, 46])).state.turn).toBe(1);
  });

  it.each(around(12))('with the far side of a base %s from the corner', (_, far, legal) => {
    // On a 3-4-5 triangle, where 11.5″ is a whole number of steps both ways.
    const spot = [6.9, 9.2 + (far - 12)];
    expect(deploying().refusedBy(deploy('a1', spot))).toBe(legal ? undefined : 'deploy');
  });

  it('is in a quarter circle, not a square, and on the table', () => {
    expect(deploying().refusedBy(deploy('a1', [10, 10]))).toBe('deploy');
    expect(deploying().refusedBy(deploy('a1', [0.5 - STEP, 5]))).toBe('spacing');
  });

  it.each(around(2))('%s from another unit', (_, gap, isTooNear) => {
    const game = deploying(two).play(deploy('a1', [2, 2]));
    expect(game.refusedBy(deploy('a2', [3 + gap, 2]))).toBe(isTooNear ? 'deploy' : undefined);
  });

  it.each(around(2))('with a unit’s models %s apart', (_, gap, legal) => {
    const game = deploying({ red: [profile('Rifles', { models: 2 })] });
    expect(game.refusedBy(deploy('a1', [2, 2], [3 + gap, 2]))).toBe(legal ? undefined : 'coherency');
  });

  it('is of every model of a unit', () => {
    const game = deploying({ red: [profile('Rifles', { models: 2 })] });
    expect(game.refusedBy(deploy('a1', [2, 2]))).toBe('referee');
  });
});

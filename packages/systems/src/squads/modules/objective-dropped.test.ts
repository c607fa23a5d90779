import { describe, expect, it } from 'vitest';
import { move, position, row, shoot, UNOPPOSED, weapon } from '../testing/position.ts';

const fired = (faces: number[]) =>
  position({
    red: { rifles: { at: [22, 20], weapons: [weapon({ rateOfFire: 2 })] } },
    blue: { raiders: { at: row([30, 20], 2), carrying: ['gem', 'orb'] }, reserve: { at: [71, 47] } },
    turn: 2,
    points: UNOPPOSED,
  }).play(shoot('rifles', 'raiders'), faces);

describe('objectives', () => {
  it('stay with a unit while it has a model', () => {
    expect(fired([1, 6]).score).toEqual([0, 2]);
  });

  it('are dropped where a destroyed unit’s last model stood', () => {
    const game = fired([1, 1]);
    expect([game.at('gem'), game.at('orb'), game.score]).toEqual([
      [30, 20],
      [30, 20],
      [0, 0],
    ]);
  });

  it('that were dropped are taken again, one in each activation', () => {
    const game = fired([1, 1]).play(move('rifles', [6, 0]));
    expect(game.carried('rifles')).toEqual(['gem']);
    expect(game.play('defend:rifles').score).toEqual([2, 0]);
  });

  it('are taken at once by a killer that stands near enough', () => {
    const game = position({
      red: { rifles: { at: [28, 20] } },
      blue: { raiders: { at: [30, 20], carrying: ['gem'] }, reserve: { at: [71, 47] } },
      turn: 2,
      points: UNOPPOSED,
    });
    expect(game.play(shoot('rifles', 'raiders'), 1).carried('rifles')).toEqual(['gem']);
  });

  it('move up beside the survivors, when the models that they lay by have fallen', () => {
    const game = position({
      red: { rifles: { at: [22, 20], weapons: [weapon({ rateOfFire: 2 })] } },
      blue: { raiders: { at: row([34, 20], 3, -2), carrying: ['gem'] } },
      points: UNOPPOSED,
    });
    const [x, y] = game.play(shoot('rifles', 'raiders'), [1, 1]).at('gem');
    expect(Math.hypot(x - 30, y - 20)).toBeLessThan(1.5);
  });
});

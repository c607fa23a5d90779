import { describe, expect, it } from 'vitest';
import { BLUE, move, position, RED, shoot } from '../testing/position.ts';

const duel = (others = {}) =>
  position({
    red: { rifles: { at: [20, 20] } },
    blue: { raiders: { at: [30, 20], carrying: ['gem'] }, ...others },
  });
const FIRE = shoot('rifles', 'raiders');

describe('annihilation', () => {
  it('wins at once', () => {
    const game = duel().play(FIRE).play('no-answer', 1);
    expect([game.state.result.winner, game.state.turn, game.awaited]).toEqual([RED, 1, undefined]);
  });

  it('can be won by an answer', () => {
    expect(duel().play(FIRE).play('shoot:raiders', 6, 1).state.result.winner).toBe(BLUE);
    expect(
      duel()
        .play(move('rifles', [1, 0]))
        .play('snap-fire:raiders', 1).state.result.winner,
    ).toBe(BLUE);
  });

  it('of both sides at once is a draw', () => {
    expect(duel().play(FIRE).play('shoot:raiders', 1, 1).state.result.winner).toBeNull();
  });

  it('is prevented by one model in play', () => {
    expect(
      duel({ reserve: { at: [71, 47] } })
        .play(FIRE)
        .play('no-answer', 1).state.result,
    ).toBeNull();
  });

  it('is not prevented by an overflow unit', () => {
    const game = duel({ horde: { at: [60, 47.5], models: 10, overflow: true } });
    expect(game.play(FIRE).play('no-answer', 1).state.result.winner).toBe(RED);
  });
});

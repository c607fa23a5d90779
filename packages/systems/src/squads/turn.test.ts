import { describe, expect, it } from 'vitest';
import { BLUE, deploying, move, opening, position, RED, run, UNOPPOSED } from './testing/position.ts';

const red = { rifles: { at: [20, 20] } };
const started = (spec = {}) => deploying(spec).play('place-for-me').play('place-for-me');

describe('command points', () => {
  it('are 8 each, in every turn', () => {
    const game = started();
    expect([game.state.turn, game.state.points]).toEqual([1, [8, 8]]);
    game.endTurn();
    expect([game.state.turn, game.state.points]).toEqual([2, [8, 8]]);
  });

  it('are spent one at a time, by each player in turn', () => {
    const game = position({ red }).play(move('rifles', [1, 0]));
    expect([game.awaited, game.state.points]).toEqual([BLUE, [7, 8]]);
    game.play('defend:reserve');
    expect([game.awaited, game.state.points]).toEqual([RED, [7, 7]]);
  });

  it('may be discarded, which passes the activation', () => {
    const game = position({ red }).play('discard');
    expect([game.awaited, game.state.points]).toEqual([BLUE, [7, 8]]);
  });

  it('are spent one after another once the opponent has none', () => {
    const game = position({ red, points: [3, 1] })
      .play('discard')
      .play('discard')
      .play('discard');
    expect([game.awaited, game.state.points]).toEqual([RED, [1, 0]]);
  });

  it('command only one’s own units', () => {
    expect(position({ red }).refusal('defend:reserve')).toBe('referee: That is not on offer now');
  });

  it('may go to one unit again and again', () => {
    const game = position({ red, points: UNOPPOSED });
    game
      .play(move('rifles', [6, 0]))
      .play(run('rifles', [12, 0]))
      .play(move('rifles', [6, 0]));
    expect(game.play('defend:rifles').at('rifles')).toEqual([44, 20]);
  });
});

describe('turns', () => {
  it.each([
    [
      [1, 6],
      [RED, BLUE, RED],
    ],
    [
      [6, 1],
      [BLUE, RED, BLUE],
    ],
  ])('after a roll-off of %j are started by %j', (rollOff, starters) => {
    const game = started({ rollOff });
    expect([game.awaited, game.endTurn().awaited, game.endTurn().awaited]).toEqual(starters);
  });

  it('wait for a roll-off that is not tied', () => {
    expect(opening({ rollOff: [3, 3, 5, 2] }).awaited).toBe(BLUE);
  });

  it('end by clearing tags, the count of moves and a Defend', () => {
    const game = position({
      red: { rifles: { at: [20, 20], tags: ['Run', 'Shoot', 'Defend'], moves: 2, defending: true } },
    });
    expect(game.endTurn().unit('rifles')).toMatchObject({ tags: [], moves: 0, defending: false });
  });
});

describe('the count', () => {
  const holding = (reds: string[], blues: string[], turn = 3) =>
    position({
      red: { rifles: { at: [20, 20], threat: 4, carrying: reds } },
      blue: { raiders: { at: [60, 40], threat: 4, carrying: blues } },
      loose: { underfoot: [21, 20] },
      turn,
    }).endTurn();

  it('goes to the side whose units hold more', () => {
    expect(holding(['a', 'b'], ['c']).state.result.winner).toBe(RED);
    expect(holding([], ['c']).state.result.winner).toBe(BLUE);
  });

  it('is a draw at 3–3', () => {
    const game = holding(['a', 'b', 'c'], ['d', 'e', 'f']);
    expect(game.score).toEqual([3, 3]);
    expect(game.state.result).toMatchObject({ winner: null, rewards: [] });
  });

  it('is not made before turn 3 has ended', () => {
    expect(holding(['a'], [], 2).state).toMatchObject({ turn: 3, result: null });
  });
});

describe('conceding', () => {
  it.each([RED, BLUE])('loses the game for seat %d, whatever the score and whoever is awaited', (seat) => {
    const game = position({ red: { rifles: { at: [20, 20], carrying: ['gem'] } } });
    expect(game.concede(seat).state.result.winner).toBe(1 - seat);
  });

  it('is possible before anything is on the table', () => {
    expect(opening().concede(RED).state.result.winner).toBe(BLUE);
  });
});

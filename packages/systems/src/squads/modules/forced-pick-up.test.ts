import { describe, expect, it } from 'vitest';
import { around } from '../../testing/measures.ts';
import { BLUE, move, position, RED, row, run, shoot, UNOPPOSED } from '../testing/position.ts';

const near = (loose, rifles = {}, rest = {}) =>
  position({ red: { rifles: { at: [20, 20], ...rifles } }, loose, turn: 2, points: UNOPPOSED, ...rest });

describe('a forced pick-up', () => {
  it('is not made in turn 1', () => {
    const game = near({ gem: [21, 20] }, {}, { turn: 1 }).play(move('rifles', [1, 0]));
    expect(game.carried('rifles')).toEqual([]);
  });

  it.each([2, 3])('is made unasked in turn %d', (turn) => {
    const game = near({ gem: [21, 20] }, {}, { turn }).play('defend:rifles');
    expect([game.carried('rifles'), game.score]).toEqual([['gem'], [1, 0]]);
  });

  it.each(around(2))('as a unit activates %s', (_, gap, isTaken) => {
    expect(near({ gem: [21 + gap, 20] }).play(move('rifles', [-6, 0])).score[RED]).toBe(Number(isTaken));
  });

  it.each(around(2))('as an activation ends %s', (_, gap, isTaken) => {
    expect(near({ gem: [27 + gap, 20] }).play(move('rifles', [6, 0])).score[RED]).toBe(Number(isTaken));
  });

  it('needs only one model in reach', () => {
    expect(near({ gem: [27, 20] }, { at: row([20, 20], 3) }).play('defend:rifles').score).toEqual([1, 0]);
  });

  it('is not made in passing, or by a unit that does not activate', () => {
    expect(near({ gem: [26, 20] }).play(run('rifles', [12, 0])).score).toEqual([0, 0]);
    expect(near({ gem: [21, 20] }).endTurn().score).toEqual([0, 0]);
  });

  it('is one at most when a unit both starts and ends near objectives', () => {
    const game = near({ gem: [19, 20], orb: [27, 20] }).play(move('rifles', [6, 0]));
    expect(game.carried('rifles')).toEqual(['gem']);
    expect(game.play('defend:rifles').carried('rifles')).toEqual(['gem', 'orb']);
  });

  it('is the owner’s choice between two, who may not decline', () => {
    const game = near({ gem: [19, 20], orb: [22, 20] }).play('defend:rifles');
    expect([game.awaited, game.choices]).toEqual([RED, ['pick-up:rifles:gem', 'pick-up:rifles:orb']]);
    expect(game.play('pick-up:rifles:orb').carried('rifles')).toEqual(['orb']);
    expect(game.at('gem')).toEqual([19, 20]);
  });

  it.each([1, 2, 3, 4])('is not made by a full unit of Threat %d', (threat) => {
    const carrying = ['a', 'b', 'c', 'd'].slice(0, threat);
    const held = (load) =>
      near({ gem: [21, 20] }, { threat, carrying: load })
        .play('defend:rifles')
        .carried('rifles');
    expect(held(carrying)).not.toContain('gem');
    expect(held(carrying.slice(1))).toContain('gem');
  });

  it('takes nothing that another unit carries', () => {
    const game = near({}, {}, { blue: { raiders: { at: [22, 20], carrying: ['gem'] } } });
    expect(game.play('defend:rifles').score).toEqual([0, 1]);
  });

  it('is not made by a unit that answers', () => {
    const game = near({ gem: [30, 22] }, {}, { blue: { raiders: { at: [30, 20] } }, points: [8, 8] });
    game
      .play(shoot('rifles', 'raiders'))
      .play(move('raiders', [0, 1]), 6)
      .play('discard');
    expect(game.score[BLUE]).toBe(0);
    expect(game.play('defend:raiders').score[BLUE]).toBe(1);
  });

  it('is not made at the end by a model that has just fallen', () => {
    const rest = { blue: { raiders: { at: [12, 20] } }, points: [8, 8] };
    const game = near({ gem: [30, 20] }, { at: row([20, 20], 2) }, rest).play(move('rifles', [6, 0]));
    expect(game.play('snap-fire:raiders', 1).score).toEqual([0, 0]);
  });

  it('leaves the objective beside the unit, wherever it goes', () => {
    const [x, y] = near({ gem: [21, 20] })
      .play(run('rifles', [12, 0]))
      .at('gem');
    expect(Math.hypot(x - 32, y - 20)).toBeGreaterThanOrEqual(1);
    expect(Math.hypot(x - 32, y - 20)).toBeLessThan(1.5);
  });
});

import { describe, expect, it } from 'vitest';
import { pointAt } from '../testing/measures.ts';
import { gap, INCH, onTable } from '../testing/tape.ts';
import {
  assault,
  deploy,
  deploying,
  move,
  position,
  profile,
  row,
  run,
  shoot,
  terrain,
  UNOPPOSED,
} from './testing/position.ts';

const giants = (name: string) => profile(name, { models: 10, base: 60 });
const horde = { at: [20, 0.5], models: 5, overflow: true };
const rearguard = { at: [1, 1] };

describe('a unit with no room', () => {
  it.each([
    ['north-west', 1.18],
    ['south-east', 46.82],
  ])('in the %s is one model that touches its long edge', (corner, y) => {
    const game = deploying({ red: [giants('Giants'), giants('Titans')] }, corner).play('place-for-me');
    expect([game.unit('a1').overflow, game.unit('a2').overflow]).toEqual([false, true]);
    expect([game.standing('a2'), game.at('a2-1')[1]]).toEqual([[1], y]);
  });

  it('is sent there when its owner says so, as near the corner as it fits', () => {
    const game = deploying({ red: [profile('Picket', { models: 5 }), giants('Giants')] });
    game.play(deploy('a1', [0.5, 0.5], [2.5, 2.5], [4.5, 4.5], [6.5, 6.5], [8, 8]));
    expect([game.prompt, game.choices]).toEqual([
      'No room was found for Giants',
      ['deploy:a2', 'place-for-me'],
    ]);
    const { x } = game.play('place-for-me').pieces['a2-1'].at;
    // It is just over 2″ from the third picket.
    const [across, down] = [2 * INCH + 1270 + 3000, 4.5 * INCH - 3000];
    expect(Math.abs(x - 4.5 * INCH - Math.sqrt(across ** 2 - down ** 2))).toBeLessThan(4);
  });

  it('still has a place when terrain fills the rest of the edge', () => {
    const red = Array.from({ length: 10 }, (_, index) => giants(`Giants ${index}`));
    const game = deploying({ red, layout: { terrain: [terrain('ruin', [12.1, 0], [72, 3])] } });
    const waiting = onTable(game.play('place-for-me').state, 'unit').filter(({ overflow }) => overflow);
    expect(waiting.map(({ id }) => game.at(id)[1])).toEqual(Array(9).fill(1.18));
    expect(Math.max(...waiting.map(({ id }) => game.at(id)[0]))).toBeLessThan(11);
  });
});

describe('an overflow unit', () => {
  const raiders = { at: [24, 0.5] };
  const waiting = (rest = {}) => position({ red: { horde, rearguard }, blue: { raiders }, ...rest });
  const facingIt = (others = {}) =>
    position({ red: { raiders }, blue: { horde, rearguard, ...others }, turn: 2 });

  it('can only Move or Run', () => {
    expect(waiting().choices.filter((id) => id.endsWith('horde'))).toEqual(['move:horde', 'run:horde']);
    expect(waiting().refusedBy(shoot('horde', 'raiders'))).toBe('overflow');
  });

  it('cannot be shot or assaulted', () => {
    const game = facingIt({ decoy: { at: [24, 8] } });
    expect(game.refusedBy(shoot('raiders', 'horde'))).toBe('overflow');
    expect(game.refusedBy(assault('raiders', [0, 1], 'horde'))).toBe('overflow');
  });

  it('draws no Snap Fire as it comes on, and gives none', () => {
    expect(waiting().play(move('horde', [0, 6])).prompt).toMatch(/^Give a command/);
    expect(facingIt().play(move('raiders', [0, 1])).prompt).toMatch(/^Give a command/);
  });

  it('blocks neither enemy nor friend', () => {
    expect(facingIt().allows(move('raiders', [-4, 0]))).toBe(true);
    expect(position({ red: { horde, raiders } }).allows(move('raiders', [-4, 0]))).toBe(true);
  });

  it('can get away from an enemy that stands on it, but must end 1″ clear', () => {
    const game = waiting({ blue: { raiders: { at: [20, 0.5] } } });
    expect(game.refusedBy(move('horde', [0, 1.9]))).toBe('spacing');
    expect(game.allows(move('horde', [0, 6]))).toBe(true);
  });

  it('picks nothing up as it activates, but does once it is on', () => {
    const rest = { red: { horde: { ...horde, models: 1 } }, turn: 2, points: UNOPPOSED };
    expect(waiting({ ...rest, loose: { gem: [17.5, 0.5] } }).play(run('horde', [0, 12])).score).toEqual([
      0, 0,
    ]);
    expect(waiting({ ...rest, loose: { gem: [20, 14] } }).play(run('horde', [0, 12])).score).toEqual([1, 0]);
  });
});

describe('coming on', () => {
  it('sets the rest down in coherency, as near the entry point as they fit', () => {
    const game = position({ red: { horde, rearguard } }).play(move('horde', [0, 6]));
    const [first, second, third] = [1, 2, 3].map((number) => game.pieces[`horde-${number}`]);
    expect([game.standing('horde'), game.at('horde-1')]).toEqual([
      [1, 2, 3, 4, 5],
      [20, 6.5],
    ]);
    expect(Math.max(gap(first, second), gap(second, third))).toBeLessThanOrEqual(2 * INCH);
    expect(game.at('horde-3')[1]).toBeLessThan(0.7);
  });

  it('makes it a unit like any other', () => {
    const game = position({ red: { horde, rearguard }, blue: { raiders: { at: [20, 14] } } });
    game.play(run('horde', [0, 6]));
    expect(game.unit('horde')).toMatchObject({ overflow: false, tags: ['Run'] });
    expect(game.allows(shoot('raiders', 'horde'))).toBe(true);
  });

  it('finds the only way to set the rest down, along a slanting alley', () => {
    const wall = (side) => {
      const shape = {
        kind: 'box',
        centre: pointAt([20 + side * 10.501 * Math.cos(0.1222), 5 + side * 10.501 * Math.sin(0.1222)]),
        width: 20 * INCH,
        depth: 40 * INCH,
        angle: 700,
      };
      return { ...terrain('ruin', [0, 0], [1, 1]), shape };
    };
    const game = position({
      red: { horde: { ...horde, at: [20 + 4.4 * Math.tan(0.1222), 0.6] } },
      ground: [wall(-1), wall(1)],
    });
    expect(game.play(move('horde', [-4.4 * Math.tan(0.1222), 4.4])).standing('horde')).toEqual([
      1, 2, 3, 4, 5,
    ]);
  });

  describe('in a pocket where the table finds no room for eight', () => {
    const first = [24.62, 0.78];
    const rest = [...row([20.75, 0.7], 3, 1.3), ...row([20.8, 2.2], 4, 1.3)].toSorted(([a], [b]) => b - a);
    const ground = [
      terrain('ruin', [10, 0], [20, 12]),
      terrain('ruin', [25.4, 0], [35, 12]),
      terrain('ruin', [20, 2.86], [25.4, 12]),
    ];
    const pocket = () =>
      position({ red: { horde: { at: [22, 0.63], models: 8, base: 32, overflow: true } }, ground });
    const step = move('horde', [2.62, 0.15]);
    const byHand = (state) => ({ ...step(state), options: ['by-hand'] });
    const setDown = (spot) => ({ offer: 'set-down', point: pointAt(spot) });

    it('its player can set them down by hand, for one point', () => {
      const game = pocket();
      expect(game.refusedBy(step)).toBe('overflow');
      game.play(byHand);
      expect(game.refusedBy(setDown(first))).toBe('spacing');
      expect(game.refusedBy(setDown(rest[6]))).toBe('coherency');
      for (const spot of rest) game.play(setDown(spot));
      expect([game.standing('horde').length, game.unit('horde').overflow]).toEqual([8, false]);
      expect(game.state.points[0]).toBe(7);
    });

    it('or give up, at no cost', () => {
      const game = pocket().play(byHand).play(setDown(rest[0])).play('stay-at-edge');
      expect([game.standing('horde'), game.state.awaiting.seat, game.prompt]).toEqual([
        [1],
        0,
        'Give a command: 8 points left',
      ]);
    });
  });

  it('must leave room for the rest', () => {
    // A blind alley, with room for two.
    const ground = [terrain('ruin', [12, 0], [19.4, 8]), terrain('ruin', [20.6, 0], [28, 8])];
    const game = position({
      red: { horde, plug: { at: [20, 3] } },
      ground: [...ground, terrain('ruin', [19, 3.6], [21, 8])],
    });
    expect(game.refusedBy(move('horde', [0, 1]))).toBe('overflow');
  });
});

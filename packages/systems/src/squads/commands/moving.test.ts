import { describe, expect, it } from 'vitest';
import { around, pointAt, STEP } from '../../testing/measures.ts';
import { assault, ditch, move, position, row, run, terrain, UNOPPOSED } from '../testing/position.ts';

const red = { rifles: { at: [20, 20] } };
const by = (...corners) => ({ offer: 'move:rifles', routes: [corners.map(pointAt)] });

describe('allowances', () => {
  it.each(around(6))('a Move or a Ditch of %s', (_, far, legal) => {
    const game = position({ red });
    expect(game.refusedBy(move('rifles', [far, 0]))).toBe(legal ? undefined : 'move');
    expect(game.refusedBy(ditch('rifles', [far, 0]))).toBe(legal ? undefined : 'ditch');
  });

  it.each(around(12))('a Run or an Assault of %s', (_, far, legal) => {
    const game = position({ red, blue: { raiders: { at: [40, 20] } } });
    expect(game.refusedBy(run('rifles', [far, 0]))).toBe(legal ? undefined : 'run');
    expect(game.refusedBy(assault('rifles', [far, 0], 'raiders'))).toBe(legal ? undefined : 'assault');
  });

  it('hold for every model, and not only the first', () => {
    const game = position({ red: { rifles: { at: row([20, 20], 2) } } });
    expect(
      game.refusedBy(
        move('rifles', [
          [6, 0],
          [6 + STEP, 0],
        ]),
      ),
    ).toBe('move');
  });

  it('are measured round corners', () => {
    const game = position({ red });
    expect(game.allows(by([23, 20], [23, 23]))).toBe(true);
    expect(game.refusedBy(by([23, 20], [23, 23.1]))).toBe('move');
  });
});

describe('coherency', () => {
  it.each(around(2))('a gap of %s', (_, gap, legal) => {
    const game = position({ red: { rifles: { at: row([20, 20], 2, 1) } } });
    expect(
      game.refusedBy(
        move('rifles', [
          [0, 0],
          [gap, 0],
        ]),
      ),
    ).toBe(legal ? undefined : 'coherency');
  });

  it('needs one group: two pairs will not do', () => {
    const game = position({ red: { rifles: { at: row([20, 20], 4) } } });
    expect(
      game.refusedBy(
        move('rifles', [
          [0, 0],
          [0, 0],
          [2, 0],
          [2, 0],
        ]),
      ),
    ).toBe('coherency');
  });
});

describe('spacing', () => {
  it.each([
    [1 - STEP, 'spacing'],
    [1, undefined],
    [1 + STEP, undefined],
  ])('ending or passing %d″ from an enemy is refused by %s', (gap, rule) => {
    const game = position({ red, blue: { raiders: { at: [23, 21 + gap] } } });
    expect(game.refusedBy(move('rifles', [3, 0]))).toBe(rule);
    expect(game.refusedBy(move('rifles', [6, 0]))).toBe(rule);
  });

  it('lets a model pass through a friend or touch one, but not end on one', () => {
    const game = position({ red: { ...red, friends: { at: [23, 20] } } });
    expect(game.allows(move('rifles', [6, 0]))).toBe(true);
    expect(game.allows(move('rifles', [2, 0]))).toBe(true);
    expect(game.refusedBy(move('rifles', [2 + STEP, 0]))).toBe('spacing');
  });

  it('keeps a unit’s own bases off one another', () => {
    const game = position({ red: { rifles: { at: row([20, 20], 2) } } });
    expect(
      game.allows(
        move('rifles', [
          [1, 0],
          [0, 0],
        ]),
      ),
    ).toBe(true);
    expect(
      game.refusal(
        move('rifles', [
          [1 + STEP, 0],
          [0, 0],
        ]),
      ),
    ).toMatch(/overlap/);
  });

  it('keeps every base on the table', () => {
    const game = position({ red: { rifles: { at: [2, 20] } } });
    expect(game.allows(move('rifles', [-1.5, 0]))).toBe(true);
    expect(game.refusedBy(move('rifles', [-1.5 - STEP, 0]))).toBe('spacing');
  });

  it('takes no account of objectives', () => {
    expect(position({ red, loose: { gem: [23, 20] } }).allows(move('rifles', [3, 0]))).toBe(true);
  });
});

describe('terrain', () => {
  const blue = { raiders: { at: [34, 20] } };
  const crater = [terrain('crater', [22, 15], [24, 25])];

  it('that is blocking must be gone round', () => {
    const game = position({ red, ground: [terrain('ruin', [21.5, 19.5], [22.5, 20.5])] });
    expect(game.refusedBy(move('rifles', [4, 0]))).toBe('terrain');
    expect(game.play(by([21, 21], [23, 21], [24, 20])).at('rifles')).toEqual([24, 20]);
  });

  it.each([
    ['into', 3],
    ['through', 6],
  ])('a Move or Ditch may go %s cover, but not a Run or Assault', (_, far) => {
    const game = position({ red, blue, ground: crater });
    const rules = [move, ditch, run, assault].map((go) => game.refusedBy(go('rifles', [far, 0], 'raiders')));
    expect(rules).toEqual([undefined, undefined, 'run', 'run']);
  });

  it('a Run may end touching cover', () => {
    const game = position({ red, ground: crater });
    expect([1.5, 1.5 + STEP].map((far) => game.allows(run('rifles', [far, 0])))).toEqual([true, false]);
  });

  it('a Run may leave cover, but not stay in it', () => {
    const game = position({ red: { rifles: { at: [23, 20] } }, ground: crater });
    expect(game.allows(run('rifles', [8, 0]))).toBe(true);
    expect(game.refusedBy(run('rifles', [0, 3]))).toBe('run');
  });
});

describe('an Assault', () => {
  const spec = { red, blue: { raiders: { at: [44, 20] } }, points: UNOPPOSED };

  it('runs, and then shoots from where it ends', () => {
    const game = position(spec).play(assault('rifles', [11, 0], 'raiders'), 1);
    expect([game.at('rifles'), game.at('raiders')]).toEqual([[31, 20], null]);
  });

  it('must end with a shot', () => {
    expect(position(spec).refusedBy(assault('rifles', [11 - STEP, 0], 'raiders'))).toBe('shoot');
  });

  it.each([undefined, 'rifles', 'raiders-1'])('cannot be made against %s', (target) => {
    expect(position(spec).refusedBy(assault('rifles', [11, 0], target))).toBe('referee');
  });
});

import { describe, expect, it } from 'vitest';
import { position, row, shoot, UNOPPOSED, weapon } from '../testing/position.ts';

/** The raiders, after so many criticals from the west. */
const struck = (raiders, criticals: number) =>
  position({
    red: { rifles: { at: [20, 20], weapons: [weapon({ rateOfFire: criticals })] } },
    blue: { raiders, reserve: { at: [71, 47] } },
    points: UNOPPOSED,
  }).play(shoot('rifles', 'raiders'), Array(criticals).fill(1));

/** The second model is the farthest, and the only link between the others. */
const CHEVRON = [
  [29, 18],
  [31, 20],
  [28.9, 22],
];

describe('casualties', () => {
  it('are the farthest from the shooter, even out of its range', () => {
    expect(struck({ at: row([30, 20], 4) }, 2).standing('raiders')).toEqual([1, 2]);
  });

  it('spare a model that holds the unit together', () => {
    expect(struck({ at: CHEVRON }, 1).standing('raiders')).toEqual([2, 3]);
  });

  it('take that model once it holds nothing together', () => {
    expect(struck({ at: CHEVRON }, 2).standing('raiders')).toEqual([3]);
  });

  it('stop at the last model', () => {
    expect(struck({ at: row([30, 20], 2) }, 5).unit('raiders')).toMatchObject({ at: null, members: [] });
  });
});

describe('wounds', () => {
  it('finish one model before they touch another', () => {
    expect(struck({ at: row([30, 20], 3), wounds: 3 }, 5).wounds('raiders')).toEqual([0, 2]);
  });

  it('go to a wounded model first, though it is the nearest', () => {
    const game = struck({ at: row([30, 20], 3), wounds: 2, hurt: [1, 0, 0] }, 2);
    expect([game.standing('raiders'), game.wounds('raiders')]).toEqual([
      [2, 3],
      [0, 1],
    ]);
  });

  it('stay on a wounded model that holds the unit together, while it lives', () => {
    expect(struck({ at: CHEVRON, wounds: 3, hurt: [0, 1, 0] }, 1).wounds('raiders')).toEqual([0, 2, 0]);
  });

  it('pass to a model that can be spared, when they would kill that one', () => {
    const game = struck({ at: CHEVRON, wounds: 2, hurt: [0, 1, 0] }, 1);
    expect([game.standing('raiders'), game.wounds('raiders')]).toEqual([
      [2, 3],
      [0, 0],
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { around, STEP } from '../../testing/measures.ts';
import { position, row, shoot, terrain, UNOPPOSED, weapon } from '../testing/position.ts';

const FIRE = shoot('rifles', 'walker');
const facing = ({ rifles = {}, walker = {}, ground = [], others = {} } = {}) =>
  position({
    red: { rifles: { at: [20, 20], ...rifles }, ...others },
    blue: { walker: { at: [30, 20], wounds: 9, ...walker } },
    ground,
    points: UNOPPOSED,
  });
/** The wounds that one volley does. It fails unless exactly these dice are rolled. */
const wounds = (spec, ...faces) =>
  Math.max(
    ...facing(spec)
      .play(FIRE, ...faces)
      .wounds('walker'),
  );

describe('range and sight', () => {
  it.each(around(12))('a target %s', (_, gap, legal) => {
    expect(facing({ walker: { at: [21 + gap, 20] } }).allows(FIRE)).toBe(legal);
  });

  it.each(around(2))('a close-combat weapon %s', (_, gap, legal) => {
    const rifles = { weapons: [weapon({ range: 2 })] };
    expect(facing({ rifles, walker: { at: [21 + gap, 20] } }).allows(FIRE)).toBe(legal);
  });

  it('run from centre to centre', () => {
    const past = (edge: number) => facing({ ground: [terrain('ruin', [24, edge], [26, 25])] }).allows(FIRE);
    expect([20.01, 19.99].map(past)).toEqual([true, false]);
  });

  it('are not stopped by cover or models', () => {
    const game = facing({
      ground: [terrain('fungus', [24, 15], [26, 25])],
      others: { friends: { at: [22, 20] } },
    });
    expect(game.allows(FIRE)).toBe(true);
  });

  it('are judged for each model', () => {
    const rifles = {
      at: [
        [16, 20],
        [18, 20],
        [18, 22],
        [18, 18],
      ],
    };
    // The first is out of range, and the last behind the ruin.
    expect(wounds({ rifles, ground: [terrain('ruin', [20, 16], [21, 19])] }, [1, 1])).toBe(2);
  });

  it('must be to one and the same model', () => {
    const walker = {
      at: [
        [32, 20],
        [33, 22],
      ],
    };
    expect(facing({ walker, ground: [terrain('ruin', [28, 18], [29, 20.5])] }).refusal(FIRE)).toMatch(
      /^sight:/,
    );
  });

  it('are to an enemy', () => {
    expect(facing({ others: { friends: { at: [22, 20] } } }).refusal(shoot('rifles', 'friends'))).toBe(
      'referee: That is not one of the targets',
    );
  });
});

describe('hits', () => {
  it('take a die for each point of each model’s rate of fire', () => {
    const rifles = { at: row([18, 20], 2), weapons: [weapon({ rateOfFire: 3 })] };
    expect(wounds({ rifles }, [1, 1, 1, 1, 1, 6])).toBe(5);
  });

  it('come from one weapon a model: the deadliest that reaches', () => {
    const rifles = {
      at: row([25, 20], 2),
      weapons: [weapon(), weapon({ name: 'Claws', range: 2, rateOfFire: 3 })],
    };
    expect(wounds({ rifles }, 1, [1, 1, 1])).toBe(4);
  });

  it('are at or under Aim', () => {
    expect([wounds({}, 3, 6), wounds({}, 4)]).toEqual([1, 0]);
  });

  it('are never on a 6', () => {
    expect(wounds({ rifles: { aim: 6 } }, 6)).toBe(0);
  });

  it('on a 1 are criticals, which have no save', () => {
    const rifles = { weapons: [weapon({ rateOfFire: 2 })] };
    expect(wounds({ rifles, walker: { resolve: 8 } }, [1, 2], 5)).toBe(1);
  });
});

describe('saves', () => {
  const armed = (force: number) => ({ weapons: [weapon({ force })] });

  it('are at or under Resolve less Force', () => {
    const spec = { rifles: armed(2), walker: { resolve: 5 } };
    expect([wounds(spec, 2, 3), wounds(spec, 2, 4)]).toEqual([0, 1]);
  });

  it('always succeed on a 1', () => {
    expect([1, 2].map((face) => wounds({ rifles: armed(5) }, 2, face))).toEqual([0, 1]);
  });

  it('never succeed on a 6', () => {
    expect([5, 6].map((face) => wounds({ walker: { resolve: 8 } }, 2, face))).toEqual([0, 1]);
  });
});

describe('cover', () => {
  const ground = [terrain('crater', [28, 18], [32.5, 22])];

  it('adds 1 to a save', () => {
    expect([4, 5].map((face) => wounds({ ground }, 2, face))).toEqual([0, 1]);
  });

  it.each([
    [3, 0],
    [4, 0],
    [5, 1],
  ])('for 2 models of %d lets %d wounds through', (models, taken) => {
    expect(wounds({ ground, walker: { at: row([30, 20], models) } }, 2, 4)).toBe(taken);
  });

  it('takes any of a base, but more than a touch', () => {
    expect([33 - STEP, 33].map((x) => wounds({ ground, walker: { at: [x, 20] } }, 2, 4))).toEqual([0, 1]);
  });

  it('is added before a save is held to 1', () => {
    expect(wounds({ ground, rifles: { weapons: [weapon({ force: 5 })] } }, 2, 2)).toBe(1);
  });

  it('does not stop a critical', () => {
    expect(wounds({ ground }, 1)).toBe(1);
  });
});

describe('Defend', () => {
  const walker = { defending: true };

  it.each([['defend:rifles'], [{ offer: 'ditch:rifles', routes: [[]] }]])('is begun by %j', (order) => {
    expect(facing().play(order).unit('rifles').defending).toBe(true);
  });

  it('adds 1 to Resolve', () => {
    expect([4, 5].map((face) => wounds({ walker }, 2, face))).toEqual([0, 1]);
  });

  it('makes a critical a plain hit', () => {
    expect([4, 5].map((face) => wounds({ walker }, 1, face))).toEqual([0, 1]);
  });

  it('adds to cover', () => {
    expect(wounds({ walker, ground: [terrain('crater', [28, 18], [32, 22])] }, 2, 5)).toBe(0);
  });

  it('covers every weapon of one attack', () => {
    const rifles = {
      at: row([25, 20], 2),
      weapons: [weapon(), weapon({ name: 'Claws', range: 2, force: 1 })],
    };
    expect(wounds({ rifles, walker }, [1, 4], [1, 3])).toBe(0);
  });

  it.each([
    ['is used up by a hit', [2, 1], [1], 1],
    ['outlasts a miss', [6], [1, 4], 0],
  ])('%s', (_, first, second, taken) => {
    const game = facing({ walker, others: { friends: { at: [22, 20] } } });
    game.play(FIRE, first).play(shoot('friends', 'walker'), second);
    expect(game.wounds('walker')).toEqual([taken]);
  });
});

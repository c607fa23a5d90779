import { describe, expect, it } from 'vitest';
import {
  BLUE,
  BOWS,
  charge,
  dice,
  HERO,
  march,
  pivot,
  position,
  shoot,
  terrain,
  type UnitSpec,
  WAR_ENGINE,
} from '../testing/position.ts';

const SHOT = shoot('archers', 'wolves');

/** Ranged 4 and 4 Attacks against Defence 4, in the Move phase. A second shooter holds the Shoot phase open. */
function range(archers: UnitSpec = {}, wolves: UnitSpec = {}, ground = []) {
  return position({
    red: { archers: { ...BOWS, at: [36, 40], ...archers }, slingers: { ...BOWS, at: [8, 22] } },
    blue: { wolves: { at: [36, 20], ...wolves } },
    ground,
  });
}

function pool(game: ReturnType<typeof range>): string {
  const { title, need } = game.play('halt').forecast(SHOT).pool;
  return `${title}, ${need}`;
}

const WOOD = terrain('wood', [30, 16], [42, 24]);

describe('the roll to hit at range', () => {
  it('needs the unit’s Ranged after a Halt', () => {
    expect(pool(range())).toBe('4 dice, 4+ to hit, 4+ to damage');
  });

  it.each([
    ['an Advance', march('archers', 2)],
    ['going Back', march('archers', -2)],
    ['Changing Facing', pivot('archers', 10)],
  ])('is −1 after %s', (_, order) => {
    expect(pool(range().play(order))).toMatch('5+ to hit');
  });

  it.each([
    ['a Nimble unit', { special: { nimble: 1 } }],
    ['an Individual', HERO],
  ])('has no penalty for the move of %s', (_, archers) => {
    expect(pool(range(archers).play(march('archers', 2)))).toMatch('4+ to hit');
  });

  it.each([
    ['an Individual', HERO],
    ['a Stealthy unit', { special: { stealthy: 1 } }],
    ['a Stealthy Individual', { ...HERO, special: { individual: 1, stealthy: 1 } }],
  ])('is −1 against %s', (_, wolves) => {
    expect(pool(range({}, wolves))).toMatch('5+ to hit');
  });

  it.each([
    ['60% in a wood', [terrain('wood', [35.6, 16], [42, 24])], 5],
    ['30% in a wood', [terrain('wood', [36.8, 16], [42, 24])], 4],
    ['over half hidden', [terrain('tower', [35.8, 24], [40, 26])], 5],
    ['under half hidden', [terrain('tower', [36.6, 24], [40, 26])], 4],
    ['both in a wood and half hidden', [WOOD, terrain('tower', [35.8, 25], [40, 27])], 5],
  ])('against a target %s counts cover once, if at all', (_, ground, need) => {
    expect(pool(range({}, {}, ground))).toMatch(`${need}+ to hit`);
  });

  it('keeps all its dice when it needs 6', () => {
    expect(pool(range({}, {}, [WOOD]).play(march('archers', 2)))).toMatch('4 dice, 6+ to hit');
  });

  it('halves the dice, rounding down, and needs 6 when it would need 7', () => {
    const game = range({ attacks: 5 }, { special: { stealthy: 1 } }, [WOOD]).play(march('archers', 2));
    expect(pool(game)).toMatch('2 dice, 6+ to hit');
    expect(game.play(SHOT, [6, 5], 4).unit('wolves').damage).toBe(1);
  });
});

describe('who may shoot', () => {
  const refusal = (game: ReturnType<typeof range>) => game.play('halt').refusal(SHOT);

  it('is nobody that went At the Double, wavers or is Disordered', () => {
    expect(refusal(range().play(march('archers', 6)))).toMatch('At the Double');
    expect(refusal(range({ wavering: true }))).toMatch(/^wavering/);
    expect(refusal(range({ disordered: true }))).toMatch(/^disordered/);
  });

  it('is a unit that must Reload only after a Halt', () => {
    const gun = { ...WAR_ENGINE, special: { reload: 1 } };
    expect(refusal(range(gun))).toBeUndefined();
    expect(refusal(range(gun).play(pivot('archers', 5)))).toMatch(/^reload/);
  });

  it('is nobody into or out of melee', () => {
    const game = position({
      red: {
        archers: { ...BOWS, at: [36, 28] },
        hunters: { ...BOWS, at: [44, 36] },
        slingers: { ...BOWS, at: [8, 22] },
      },
      blue: { wolves: { at: [36, 20] }, trolls: { at: [46, 18] } },
    });
    game.play(charge('archers', 'wolves')).play('halt');
    expect(game.refusal(shoot('archers', 'trolls'))).toMatch('Archers is in melee');
    expect(game.refusal(shoot('hunters', 'wolves'))).toMatch('Wolves is in melee');
  });

  it('is nobody whose target is behind it, or out of sight', () => {
    expect(refusal(range({ facing: 180 }))).toBe('shoot: Archers has no target');
    expect(refusal(range({}, {}, [terrain('wood', [30, 26], [42, 30])]))).toBe(
      'shoot: Archers has no target',
    );
  });

  it.each([
    ['thrown', 12],
    ['bows', 24],
    ['engine', 48],
  ] as const)('with %s reaches %d″ from the leader point', (weapon, reach) => {
    // Face to face along the table, each front edge is 40 mm from its centre.
    const at = (gap: number) =>
      range({ weapon, at: [14, 40], facing: 90 }, { at: [14 + gap + 80 / 25.4, 40], facing: 270 });
    expect(refusal(at(reach - 0.01))).toBeUndefined();
    expect(refusal(at(reach + 0.01))).toBe('shoot: Archers has no target');
  });

  it('shoots once a turn', () => {
    const game = range().play('halt').play(SHOT, dice(4, 1));
    expect(game.refusal(SHOT)).toBe('referee: That is not on offer now');
    expect(game.play('done').play('halt').play('halt').allows(SHOT)).toBe(true);
  });
});

describe('Nerve after shooting', () => {
  const twoShooters = (damage: number) =>
    position({
      red: { archers: { ...BOWS, at: [33, 40], attacks: 1 }, hunters: { ...BOWS, at: [39, 40], attacks: 1 } },
      blue: { wolves: { at: [36, 20], damage } },
    }).play('halt');

  it('is tested once, after all the shooting, and shooting does not Disorder', () => {
    const game = twoShooters(5).play(SHOT, 4, 4).play(shoot('hunters', 'wolves'), 4, 4, [3, 4]);
    expect(game.unit('wolves')).toMatchObject({ damage: 7, wavering: true, disordered: false });
  });

  it('is not tested for old damage alone', () => {
    const game = twoShooters(20).play(SHOT, 4, 3).play('done');
    expect(game.awaited).toBe(BLUE);
    expect(game.unit('wolves')).toMatchObject({ routed: false, wavering: false });
  });

  it('is forecast as due, even on a miss, once another unit has done damage', () => {
    // 8 damage routs on 8+, 15 in 36. The 1 in 4 of a ninth makes it 7+, 21 in 36.
    const { Routed } = twoShooters(7).play(SHOT, 4, 4).odds(shoot('hunters', 'wolves'));
    expect(Routed).toBeCloseTo((3 / 4) * (15 / 36) + (1 / 4) * (21 / 36), 10);
  });
});

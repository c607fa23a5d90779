import { describe, expect, test } from 'vitest';
import { around } from '../../testing/measures.ts';
import { INCH, TOUCH } from '../../testing/tape.ts';
import { ahead, DEEP, field, pivot, terrain, unit, WIDE } from '../testing/field.ts';
import { terrain as between, charge, HERO, march, position, WAR_ENGINE } from '../testing/position.ts';
import { gapTo, shapeOf } from '../testing/ruler.ts';

const CHARGE = charge('a', 'b');
const target = (profile = {}) => unit('b', [36, 20], 180, profile);
const charger = (profile = {}) => unit('a', [36, 30], 0, profile);
const FLY = { special: { fly: 1 } };

function gap({ pieces }, a: string, b: string): number {
  return gapTo(pieces[a], shapeOf(pieces[b]));
}

describe('where a charger ends', () => {
  test.each([
    ['front', [39, 29], 0, [36, 23.15], 0],
    ['rear', [34, 11], 170, [36, 16.85], 180],
    ['right flank', [27, 21], 80, [32.46, 20], 90],
    ['left flank', [45, 19], 260, [39.54, 20], 270],
  ])('flush with the middle of the %s', (face, from, facing, at, ends) => {
    const game = field(unit('a', from, facing), target()).play(CHARGE);
    expect(game.pieces.a).toMatchObject({
      order: 'charge',
      charge: { face, hindered: false },
      facing: ends * 100,
    });
    expect(game.at('a')).toEqual(at);
    expect(game.pieces.b.chargedBy).toEqual(['a']);
  });

  test('the leader point decides the face, though the centre is in another arc', () => {
    expect(field(unit('a', [42, 25], 270), target()).play(CHARGE).pieces.a.charge.face).toBe('front');
  });

  test('it is as central as it fits, beside a building', () => {
    const game = field(unit('a', [34, 30]), target(), terrain('farmhouse', [39, 23], [4, 2])).play(CHARGE);
    expect(game.at('a')[0]).toBeCloseTo(37 - WIDE / 2, 2);
    expect(gapTo(game.pieces.a, game.state.table.terrain[0].shape)).toBeLessThan(TOUCH);
  });

  test.each([
    [0.01, undefined],
    [-0.01, 'charge: There is no room on the front of b'],
  ])('between two buildings, with %d″ to spare', (spare, refusal) => {
    const houses = [-1, 1].map((side) =>
      terrain('farmhouse', [36.55 + (side * (WIDE + 8 + spare)) / 2, 23], [8, 2]),
    );
    expect(field(unit('a', [36.55, 30]), target(), ...houses).refusal(CHARGE)).toBe(refusal);
  });

  test('it is central even if that is within 1″ of another enemy', () => {
    const game = field(charger(), target(), unit('b2', [36.5 + WIDE, 20], 180)).play(CHARGE);
    expect(game.at('a')).toEqual([36, 23.15]);
    expect(gap(game, 'a', 'b2')).toBeLessThan(INCH);
  });
});

describe('several on one face', () => {
  const three = [unit('a', [31, 30]), unit('a2', [41, 30]), unit('a3', [36, 31])];

  test('two share it evenly, each on its own side', () => {
    const game = field(...three, target())
      .play(CHARGE)
      .play(charge('a2', 'b'));
    expect([game.at('a'), game.at('a2')]).toEqual([
      [34.03, 23.15],
      [37.97, 23.15],
    ]);
  });

  test('the first does not hide the target from the second', () => {
    const horse = (id: string, x: number) => unit(id, [x, 30], 0, { type: 'cavalry', size: 'troop' });
    const game = field(horse('a', 33.4), horse('a2', 38.6), target()).play(CHARGE);
    expect(game.refusal(charge('a2', 'b'))).toBeUndefined();
  });

  test('a third is refused if the outer two would lose touch', () => {
    const game = field(...three, target())
      .play(CHARGE)
      .play(charge('a2', 'b'));
    expect(game.refusal(charge('a3', 'b'))).toBe('charge: There is no room on the front of b');
  });

  test('three fit against a horde', () => {
    const game = field(...three, target({ size: 'horde' }));
    for (const { id } of three) game.play(charge(id, 'b'));
    for (const { id } of three) expect(gap(game, id, 'b')).toBeLessThanOrEqual(TOUCH);
    expect(three.map(({ id }) => game.at(id)[0])).toEqual([32.06, 39.94, 36]);
  });
});

describe('a refusal gives its reason', () => {
  test.each(around(10))('a target %s of the leader point', (_, range, allowed) => {
    const game = field(unit('a', [36, 20 + DEEP + range]), target());
    expect(game.refusal(CHARGE)).toBe(allowed ? undefined : 'charge: 10.01″ away, but it charges 10″');
  });

  const screen = (profile) => unit('a2', [36, 25], 0, { size: 'horde', ...profile });
  test.each([
    ['arcs: b is not in its front arc', [unit('a', [36, 28], 180)]],
    ['sight: b is out of sight', [charger(), screen()]],
    [
      'charge: There is no clear way to b, with one pivot',
      [charger({ type: 'cavalry', size: 'troop' }), unit('a2', [36, 26], 0, { size: 'horde' })],
    ],
    ['wavering: a is wavering', [{ ...charger(), wavering: true }]],
    ['war-engines: A War Engine never charges', [charger(WAR_ENGINE)]],
    ['charge: a has no melee attack', [charger({ melee: null })]],
  ])('%s', (reason, things) => {
    expect(field(target(), ...things).refusal(CHARGE)).toBe(reason);
  });

  test('a friend that has charged another face of the target is in the way', () => {
    const monster = unit('a', [41.2, 23], 270, { type: 'monster', size: 'single' });
    const game = field(monster, unit('a2', [36, 30], 0, { size: 'horde' }), target());
    expect(game.allows(CHARGE)).toBe(true);
    expect(game.play(charge('a2', 'b')).refusal(CHARGE)).toMatch(/no clear way/);
  });

  test('the way round a friend may not leave the table', () => {
    const things = (y: number) => [
      unit('a', [10, y], 80, { speed: 10 }),
      unit('b', [26, y + 0.5], 270),
      unit('a2', [17, y + 1.6], 0, HERO),
    ];
    expect(field(...things(20)).allows(CHARGE)).toBe(true);
    expect(field(...things(2.3)).refusal(CHARGE)).toMatch(/no clear way/);
  });
});

describe('special rules', () => {
  test('a flyer charges over a friend that it can see over', () => {
    const friend = unit('a2', [36, 26], 0, { size: 'horde' });
    expect(field(charger({ type: 'cavalry', size: 'troop', ...FLY }), friend, target()).allows(CHARGE)).toBe(
      true,
    );
  });

  test('an Individual may turn to look round a friend', () => {
    const horse = unit('a', [36, 32], 0, { ...HERO, type: 'mounted-hero', speed: 8 });
    const friend = unit('a2', [34.05, 29], 0, { type: 'cavalry' });
    expect(field(horse, friend, target()).refusal(CHARGE)).toBeUndefined();
  });

  test('an Individual turns to charge what is behind it', () => {
    expect(field(unit('a', [36, 28], 180, HERO), target()).allows(CHARGE)).toBe(true);
  });
});

describe('Hindered', () => {
  const MONSTER = { type: 'monster', size: 'single' };
  const PATHFINDER = { special: { pathfinder: 1 } };
  test.each([
    ['wood', 26, {}, true],
    ['wall', 26, {}, true],
    ['wood', 26, PATHFINDER, false],
    ['wall', 26, PATHFINDER, true],
    ['wood', 26, FLY, false],
    ['wood', 23, FLY, true],
    ['wall', 23, FLY, true],
    ['wood', 23, PATHFINDER, false],
  ])('by a %s at %d″, for %j: %s', (look, y, profile, hindered) => {
    const game = field(charger({ ...MONSTER, ...profile }), target(), terrain(look, [36, y], [20, 1]));
    expect(game.play(CHARGE).pieces.a.charge.hindered).toBe(hindered);
  });

  test('not if there is a way round', () => {
    const game = field(charger(MONSTER), target(), terrain('wall', [38.8, 25], [4, 0.6]));
    expect(game.play(CHARGE).pieces.a.charge.hindered).toBe(false);
  });
});

describe('a counter-charge', () => {
  // The enemy has struck its right flank in a wood, and stepped back.
  const enemy = unit('b', [37 + WIDE / 2 + DEEP / 2, 30], 270);
  const wood = terrain('wood', [38, 30], [12, 12]);
  const struck = { ...charger(), chargedBy: ['b'] };

  test('turns the unit to face its attacker, and is not Hindered', () => {
    const game = field(struck, enemy, wood).play(CHARGE);
    expect(game.pieces.a).toMatchObject({
      order: 'counter-charge',
      facing: 9000,
      charge: { target: 'b', face: 'front', hindered: false },
    });
    expect(gap(game, 'a', 'b')).toBeLessThanOrEqual(TOUCH);
  });

  test('is only against a unit that charged it, and not when wavering', () => {
    expect(field(charger(), enemy).refusal(CHARGE)).toMatch(/^arcs/);
    expect(field({ ...struck, wavering: true }, enemy).refusal(CHARGE)).toMatch(/^wavering/);
  });
});

/** Two friends leave a lane that is hardly wider than the charger. */
const lane = (y: number) => [
  unit('a', [30, y]),
  unit('a2', [29.63, 30.2], 40),
  unit('a3', [35.77, 35.36], 40),
  unit('b', [37.07, 27.57], 220),
];

describe('a charge by hand', () => {
  const byHand = (...drill) => ({ offer: 'charge-by-hand:a', drill });
  const RUN = 10 - DEEP;
  /** From 3″ to the left: straight on, and 30° to the right until its left corner meets the front of the target. */
  const slanting = (...things) => field(unit('a', [33, 30]), target(), ...things);
  const SLANT = byHand(
    ahead(2),
    pivot(30),
    ahead((8 - DEEP / 2 - WIDE / 4) / Math.cos(Math.PI / 6) - DEEP / 2),
  );

  test('goes the way that it is given, and is then set flush', () => {
    const game = slanting().play(SLANT);
    expect(game.pieces.a).toMatchObject({
      order: 'charge',
      charge: { target: 'b', face: 'front', hindered: false },
    });
    expect(game.at('a')).toEqual([36, 23.15]);
    expect(game.events[0].show.stances.map(({ facing }) => facing)).toEqual([0, 0, 0, 3000, 3000, 0]);
  });

  test('takes a flying Individual over a friend that stops one on foot', () => {
    const friend = unit('a2', [36, 26], 0, { size: 'troop' });
    const rider = (special) =>
      charger({ type: 'cavalry', size: 'troop', special: { individual: 1, ...special } });
    const run = byHand(ahead(10 - DEEP / 2 - 25 / 25.4));
    expect(field(rider({ fly: 1 }), friend, target()).play(run).pieces.a.order).toBe('charge');
    expect(() => field(rider({}), friend, target()).play(run)).toThrow(/a2 is in the way/);
  });

  test('is Hindered by the way that it is given, though another is clear', () => {
    const wall = terrain('wall', [31, 27], [1, 0.6]);
    const isHindered = (command) => slanting(wall).play(command).pieces.a.charge.hindered;
    expect([SLANT, CHARGE].map(isHindered)).toEqual([true, false]);
  });

  test.each([
    [undefined, [ahead(RUN)], []],
    ['charge: That way meets no enemy', [ahead(RUN - 0.01)], []],
    ['charge: b is in the way', [ahead(RUN + 0.01)], []],
    ['charge: a2 is in the way', [ahead(RUN)], [unit('a2', [38.35, 26], 0, HERO)]],
    [undefined, [ahead(RUN)], [unit('a2', [38.37, 26], 0, HERO)]],
    ['terrain: Blocked by the farmhouse', [ahead(RUN)], [terrain('farmhouse', [38, 26], [1, 1])]],
    ['charge: 2 pivots, but Charge allows 1', [pivot(9), pivot(-9), ahead(RUN)], []],
    ['charge: 91°, but Charge allows a pivot of 90°', [pivot(91), ahead(RUN)], []],
  ])('is judged exactly: %s', (reason, drill, things) => {
    expect(field(charger(), target(), ...things).refusal(byHand(...drill))).toBe(reason);
  });

  test('needs the range, the arc and the sight of any charge', () => {
    const from = (at, facing, ...drill) => field(unit('a', at, facing), target()).refusal(byHand(...drill));
    expect(from([36, 33.16], 0, ahead(RUN + 3.16))).toBe('charge: No enemy is in range');
    expect(from([36, 30], 90, pivot(-90), ahead(RUN))).toBe('arcs: b is not in its front arc');
  });

  test('strikes the face in whose arc it began, wherever its way ends', () => {
    const nimble = unit('a', [42, 30], 0, { special: { nimble: 1 } });
    const round = byHand(ahead(16), pivot(-90), ahead(6), pivot(-90), ahead(6 - DEEP));
    expect(field(nimble, target()).play(round).pieces.a.charge.face).toBe('front');
  });

  test('an Individual’s begins with its free turn', () => {
    const game = field(unit('a', [36, 28], 180, HERO), target());
    expect(game.refusal(byHand(pivot(180), ahead(8 - DEEP / 2 - 10 / 25.4)))).toBeUndefined();
  });
});

describe('narrow and rough ways', () => {
  test.each([37, 36.75, 36.5, 36.31])('a narrow lane is found from y = %d, wherever the pivot falls', (y) => {
    expect(field(...lane(y)).refusal(CHARGE)).toBeUndefined();
  });

  test('a charge may run straight into its target while heading a little away from the face', () => {
    const horde = unit('a', [29.7, 19.6], 85, { type: 'cavalry', size: 'horde' });
    const game = field(horde, unit('a2', [36, 17.3], 339), unit('b', [36, 24]));
    expect(game.refusal(CHARGE)).toBeUndefined();
  });

  test('a charge may reach its target with only the outer part of its front', () => {
    const game = position({
      red: {
        a: { at: [38, 25], type: 'cavalry', speed: 8 },
        friend: { at: [32, 27], type: 'cavalry', size: 'troop' },
      },
      blue: {
        b: { at: [30, 14.5], size: 'troop' },
        neighbour: { at: [37, 15], type: 'heavy-infantry', size: 'horde' },
      },
    });
    expect(game.play(CHARGE).pieces.a.charge).toMatchObject({ target: 'b', hindered: false });
  });

  test('a charger that is set down in a wood is Hindered, though its way was clear', () => {
    const ground = [between('wood', [30, 23.7], [37, 28])];
    const game = position({ red: { a: { at: [39.5, 30] } }, blue: { b: { at: [36, 22] } }, ground });
    expect(game.play(CHARGE).pieces.a.charge.hindered).toBe(true);
  });
});

test('a move foresees who could then charge the unit, and on which face', () => {
  const game = position({ red: { a: { at: [36, 36] } }, blue: { b: { at: [36, 20] } } });
  const threats = (by) => game.forecast(march('a', by)).marks.flatMap(({ label }) => label ?? []);
  expect([threats(1), threats(5)]).toEqual([[], ['can charge\nits front']]);
});

test('a quick forecast has the plain threats, and leaves out one that must look round a friend', () => {
  const horse = unit('b', [36, 32], 0, { ...HERO, type: 'mounted-hero', speed: 8 });
  const threats = (isQuick, ...others) =>
    field(unit('a', [36, 19], 180), horse, ...others)
      .forecast({ offer: 'move:a', drill: [ahead(1)] }, isQuick)
      .marks.flatMap(({ label }) => label ?? []);
  const friend = unit('b2', [34.05, 29], 0, { type: 'cavalry', melee: null });
  expect(threats(true)).toEqual(['can charge\nits front']);
  expect([threats(true, friend), threats(false, friend)]).toEqual([[], ['can charge\nits front']]);
});

test('a charger that is over 7″ deep needs room for all of its depth', () => {
  const train = unit('a', [36, 36], 0, { footprint: [100, 200] });
  const game = field(train, unit('b', [38.5, 22], 180), terrain('tower', [40, 31.2], [1, 0.4]));
  expect(game.play(charge('a', 'b')).at('a')).toEqual([37.53, 27.51]);
});

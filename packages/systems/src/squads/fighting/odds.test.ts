import { expect, test } from 'vitest';
import { position, row, SquadsGame, shoot, terrain, UNOPPOSED, weapon } from '../testing/position.ts';

const FIRE = shoot('rifles', 'raiders');
const FACES = [1, 2, 3, 4, 5, 6];

/** Every way that the dice can fall, found by adding a die to the script whenever it runs out. */
function endings(state, order, faces = []) {
  try {
    return [{ game: new SquadsGame({ state }).play(order, faces), chance: 6 ** -faces.length }];
  } catch (error) {
    if (!error.message.includes('no face for die')) throw error;
    return FACES.flatMap((face) => endings(state, order, [...faces, face]));
  }
}

/** Whether a label, read as a player would, tells of what happened. */
function tells(label: string, before, after, unit: string): boolean {
  const lost = before.standing(unit).length - after.standing(unit).length;
  if (!after.at(unit)) return label === 'Destroyed';
  const [least, most = least] = label.match(/[0-9]+/g) ?? [];
  if (lost > 0) return Number(least) <= lost && lost <= Number(most);
  return label === (`${after.wounds(unit)}` === `${before.wounds(unit)}` ? 'Unhurt' : 'Wounded');
}

function expectTrueOdds(game, order, units: string[]) {
  const { odds } = game.forecast(order);
  const all = endings(game.state, order);
  expect(odds.map(({ piece }) => piece).toSorted()).toEqual(units);
  for (const { piece, outcomes } of odds) {
    for (const { label, chance } of outcomes) {
      const ways = all.filter((ending) => tells(label, game, ending.game, piece));
      expect(chance, label).toBeCloseTo(
        ways.reduce((sum, way) => sum + way.chance, 0),
        10,
      );
    }
  }
}

const facing = (rifles, raiders, rest = {}) =>
  position({
    red: { rifles: { at: [20, 20], ...rifles } },
    blue: { raiders: { at: row([30, 20], 2), ...raiders } },
    ...rest,
  });
const burst = (rateOfFire: number, force = 0) => ({ weapons: [weapon({ rateOfFire, force })] });

test.each([
  ['in the open', burst(2, 1), {}, []],
  ['in cover', burst(2), {}, [terrain('crater', [28, 18], [31, 22])]],
  ['Defending', burst(2), { defending: true }, []],
  ['already wounded', burst(2), { wounds: 3, hurt: [0, 1] }, []],
  ['of four models', { ...burst(3), aim: 2 }, { at: row([30, 20], 4) }, []],
  [
    'under two weapons',
    { at: row([25, 20], 2), weapons: [weapon(), weapon({ name: 'Claws', range: 2, force: 2 })] },
    {},
    [],
  ],
])('the odds against a target %s are those of the dice', (_, rifles, raiders, ground) => {
  expectTrueOdds(facing(rifles, raiders, { ground, points: UNOPPOSED }), FIRE, ['raiders']);
});

test.each([
  ['no-answer', ['raiders']],
  ['defend:raiders', ['raiders']],
  ['shoot:raiders', ['raiders', 'rifles']],
])('the odds of the answer %s are those of the dice', (answer, units) => {
  expectTrueOdds(facing({}, { at: [30, 20], aim: 2 }).play(FIRE), answer, units);
});

test('the odds of Snap Fire are those of the dice', () => {
  const game = facing({ defending: true }, burst(3)).play({ offer: 'move:rifles', routes: [[]] });
  expectTrueOdds(game, 'snap-fire:raiders', ['rifles']);
});

test.each([
  [1, ['1 lost', 'Unhurt']],
  [4, ['3–4 lost', '1–2 lost', 'Unhurt']],
])('the odds of %i dice name no more losses than that', (dice, labels) => {
  const [{ outcomes }] = facing(burst(dice), { at: row([30, 20], 10) }).forecast(FIRE).odds;
  expect(outcomes.filter(({ chance }) => chance > 0).map(({ label }) => label)).toEqual(labels);
});

import { INCH } from '@sandtable/geometry';
import { expect, test } from 'vitest';
import { gapToShape } from '../../testing/tape.ts';
import { disks } from '../system.ts';
import { ALIVE, CAMP, DEAD, DisksGame, gun, LARGE, newGame, profile } from '../testing/index.ts';

const rifles = (...costs) => costs.map((cost, index) => profile(`Rifle ${index}`, { cost }));
const deploy = (defenders, ...faces) =>
  newGame('ghost-creek', [[profile('Ann')], defenders]).play('strength:50', ...faces);

/** With every lot a 1, these two face the attacker's Home. */
const [WEST, EAST] = ['doctors-office', 'saloon'];
const posts = (game) => game.onTable().map((id) => game.deedOf(id));

const pistols = (...costs) =>
  costs.map((cost, index) => profile(`Pistol ${index}`, { cost, shootin: gun({ gun: 'pistol' }) }));

/** With every lot a 1 and every joker dead. */
function garrisonOf(forces, strength = 50): DisksGame {
  const { state } = newGame('ghost-creek', forces);
  const dice = { position: 0, roll: () => 1 };
  return new DisksGame(disks.rules.submit(state, 0, { offer: `strength:${strength}` }, dice));
}
const costsIn = (game) => game.onTable().map((id) => game.pieces[id].profile.cost);
const DEFENDERS = disks.forces.filter(({ seat }) => seat === 1);

test.each([
  ['exactly 20 points, though the dearest would leave some over', rifles(10, 8, 7, 5), [8, 7, 5]],
  ['20 with a pistol, before 19 of rifles', [...rifles(10, 9), ...pistols(11)], [9, 11]],
  ['as many rifles as 20 allows', [...rifles(10, 10, 6, 5, 4), ...pistols(5)], [10, 6, 4]],
  ['the most below 20, when 20 cannot be made', rifles(12, 9, 9, 7), [12, 7]],
])('the garrison is %s', (_, defenders, costs) => {
  expect(costsIn(garrisonOf([[profile('Ann')], defenders]))).toEqual(costs);
});

test.each(DEFENDERS)('the $name field exactly 20 at every strength', ({ id }) => {
  const totals = [30, 40, 50, 60, 75].map((strength) =>
    costsIn(garrisonOf(['sundown-riders', id], strength)).reduce((sum, cost) => sum + cost),
  );
  expect(totals).toEqual([20, 20, 20, 20, 20]);
});

test('those for whom neither Building has room stand touching one', () => {
  const giants = rifles(3, 3, 3, 3, 2, 2, 2, 2).map((unit) => ({ ...unit, large: true }));
  const game = garrisonOf([[profile('Ann')], giants]);
  const facing = game.state.table.terrain.filter(({ id }) => [WEST, EAST].includes(id));
  const outside = game.onTable().filter((id) => !game.deedOf(id));
  const gaps = outside.map((id) =>
    Math.min(...facing.map(({ shape }) => gapToShape(game.pieces[id], shape))),
  );
  expect([game.onTable().length, outside.length > 0]).toEqual([8, true]);
  expect(Math.max(...gaps) / INCH).toBeLessThan(0.01);
});

test('a joker sends each to one of the two Buildings that face the attacker’s Home', () => {
  expect([DEAD, ALIVE].map((joker) => posts(deploy(rifles(10), joker)))).toEqual([[WEST], [EAST]]);
});

test('they go in random order', () => {
  expect([1, 2].map((lot) => posts(deploy(rifles(10, 9), lot, DEAD)))).toEqual([
    [WEST, EAST],
    [EAST, WEST],
  ]);
});

test('once one holds half, rounded up, the rest take the other with no joker', () => {
  expect(posts(deploy(rifles(5, 5, 5, 5), 1, 1, 1, ALIVE, ALIVE))).toEqual([EAST, EAST, WEST, WEST]);
  expect(posts(deploy(rifles(4, 4, 4, 4, 4), 1, 1, 1, 1, DEAD, DEAD, DEAD))).toEqual([
    WEST,
    WEST,
    WEST,
    EAST,
    EAST,
  ]);
});

test.each(DEFENDERS)(
  'each rifle of the $name can shoot a disk that steps out of that Home, and none can be pinned at once',
  ({ id }) => {
    const game = garrisonOf(['clockwork-company', id]);
    const home = game.state.table.terrain.find((deed) => deed.id === CAMP).shape;
    const garrison = game.onTable().map((unit) => game.pieces[unit]);
    const gaps = garrison.map((unit) => gapToShape(unit, home) / INCH);
    expect(garrison.filter(({ profile }, index) => gaps[index] - 1.75 > profile.shootin.range)).toEqual([]);
    expect(Math.min(...gaps)).toBeGreaterThan(1.5 * LARGE);
    expect(garrison.length).toBeGreaterThan(1);
  },
);

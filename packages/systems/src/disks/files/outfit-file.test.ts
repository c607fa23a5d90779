import { expect, test } from 'vitest';
import { disks } from '../system.ts';

const readOutfit = disks.readForce;

const unit = { name: 'Ann', cost: 5, initiative: 3, pace: 3, brawlin: 2, vitality: 3, influence: 1 };
const outfit = (changes) => ({
  id: 'posse',
  name: 'Posse',
  summary: '',
  system: 'disks',
  side: 'defender',
  units: [unit],
  ...changes,
});
const withUnit = (changes) => outfit({ units: [{ ...unit, ...changes }] });
const costing = (...costs) => costs.map((cost, index) => ({ ...unit, name: `Unit ${index}`, cost }));

test('one unit that can start on the table is enough, even at only one strength', () => {
  expect(readOutfit(outfit({ units: costing(20) })).units).toHaveLength(1);
  expect(readOutfit(outfit({ units: costing(25, 25, 25, 5) })).units).toHaveLength(4);
});

test('a unit is small, unarmed and ordinary unless the file says otherwise', () => {
  expect(readOutfit(outfit())).toMatchObject({
    seat: 1,
    reserves: [],
    units: [{ large: false, shootin: null, production: 0, ability: null }],
  });
});

test.each([
  ['side: “both” is not known', outfit({ side: 'both' })],
  ['units: must have at least 1 entry', outfit({ units: [] })],
  ['reserves[0].name: each needs a name of its own', outfit({ reserves: [unit] })],
  ['units[0].cost: must be at least', withUnit({ cost: 0 })],
  ['units[0].pace: must be at least', withUnit({ pace: 0 })],
  ['units[0].vitality: must be at least', withUnit({ vitality: 0 })],
  ['units[0].ability: “flight” is not known', withUnit({ ability: 'flight' })],
  ['units[0].luck: there is no such key', withUnit({ luck: 1 })],
  ['units[0].shootin: a gun needs a bullet', withUnit({ shootin: { gun: 'rifle', brass: 0, range: 6 } })],
  [
    'units: no unit can start on the table or be recruited. At least one must cost 20 or less',
    withUnit({ cost: 21 }),
  ],
  ['units: no unit can start', { ...withUnit({ cost: 21 }), side: 'attacker' }],
  [
    'units: at every strength, units that cost more than 20 fill the gang',
    outfit({ units: costing(25, 25, 25, 19) }),
  ],
])('%s', (problem, file) => {
  expect(() => readOutfit(file)).toThrow(problem);
});

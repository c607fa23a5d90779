import { expect, test } from 'vitest';
import { fieldingWarning } from '../../files/open.ts';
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

const attackers = (...costs) => readOutfit(outfit({ side: 'attacker', units: costing(...costs) }));

test('one unit that can start on the table is enough, even at only one strength', () => {
  expect(fieldingWarning(disks, attackers(20))).toBeUndefined();
  expect(fieldingWarning(disks, attackers(25, 25, 25, 5))).toBeUndefined();
});

test('an outfit that could neither deploy nor recruit is told why', () => {
  expect(fieldingWarning(disks, attackers(21))).toMatch('At least one must cost 20 or less');
  expect(fieldingWarning(disks, attackers(25, 25, 25, 19))).toMatch('more than 20 fill the gang');
});

test('dear units can still defend, or attack in a scenario that lets them start or be recruited', () => {
  const [scenario] = disks.scenarios;
  const rich = { ...scenario, rules: [{ rule: 'production', home: 25 }] };
  expect(fieldingWarning(disks, readOutfit(withUnit({ cost: 25 })))).toBeUndefined();
  expect(disks.cannotField({ ...scenario, start: 25 }, attackers(25))).toBeUndefined();
  expect(disks.cannotField(rich, attackers(25))).toBeUndefined();
  expect(disks.cannotField(rich, attackers(26))).toMatch('must cost 25 or less');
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
])('%s', (problem, file) => {
  expect(() => readOutfit(file)).toThrow(problem);
});

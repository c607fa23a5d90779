import { expect, test } from 'vitest';
import { readOutfit } from './outfit-file.ts';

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

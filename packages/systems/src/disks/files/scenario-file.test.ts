import { expect, test } from 'vitest';
import { scenarioFile } from '../testing/index.ts';
import { readScenario } from './scenario-file.ts';

function changed(id, change) {
  const file = scenarioFile(id);
  change(file, (name) => file.rules.find(({ rule }) => rule === name));
  return file;
}

const town = (change) => changed('ghost-creek', change);
const haunt = (change) => changed('ravens-return', change);
const without = (id, name) =>
  changed(id, (file, rule) => file.rules.splice(file.rules.indexOf(rule(name)), 1));

test.each([
  ['rules[7].rule: “teleport” is not known', town((file) => file.rules.push({ rule: 'teleport' }))],
  ['rules[1].speed: there is no such key', town((_, rule) => Object.assign(rule('control'), { speed: 1 }))],
  ['rules[2].share: must be at most', town((_, rule) => Object.assign(rule('boomtown'), { share: 101 }))],
  [
    'rules[2].points: something must be worth a point',
    town((_, rule) => Object.assign(rule('boomtown').points, { home: 0, building: 0, terrain: 0 })),
  ],
  [
    'homes.attacker.look: “castle” is not known',
    town((file) => Object.assign(file.homes.attacker, { look: 'castle' })),
  ],
  ['strengths[5]: none may be listed twice', town((file) => file.strengths.push(50))],
  ['rules[7]: no rule may be named twice', town((file) => file.rules.push({ rule: 'control' }))],
  ['rules[1]: boomtown needs control before it', without('ghost-creek', 'control')],
  ['rules[4]: joker-deploy needs defender-script before it', without('ghost-creek', 'defender-script')],
  ['rules[5]: defender-recruit needs production before it', without('ghost-creek', 'production')],
  ['rules: the attacker needs one way to win', without('ghost-creek', 'boomtown')],
  ['rules: raven needs raven-chart', without('ravens-return', 'raven-chart')],
  ['rules[2]: raven-chart needs spirit-script before it', without('ravens-return', 'spirit-script')],
  ['needs a row for each card, from K down to A', haunt((_, rule) => rule('raven-chart').rows.reverse())],
  [
    'rows[5].costs: the lower cost comes first',
    haunt((_, rule) => rule('raven-chart').rows[5].costs.reverse()),
  ],
  [
    'homes.defender: the Ranch House must be wholly on the table',
    town((file) => Object.assign(file.homes.defender, { at: [15, 1] })),
  ],
  [
    'rules[1]: Raven must be wholly on the table',
    haunt((_, rule) => Object.assign(rule('raven'), { at: [0.8, 18] })),
  ],
  [
    'rules[0].terrains[2]: a Terrain may not touch a Building',
    town((_, rule) => rule('random-town').terrains.push([7.5, 17])),
  ],
  ['Raven may not touch the Graveyard', haunt((_, rule) => Object.assign(rule('raven'), { at: [18, 11.9] }))],
  [
    'has 11 plots, but there are 10 Deeds',
    town((_, rule) => rule('random-town').terrains.push(...[3, 8, 13, 18, 23].map((x) => [x, 7]))),
  ],
  [
    'rules[1].extraTurnAbove: there is no limit to add a turn to',
    haunt((_, rule) => Object.assign(rule('raven'), { extraTurnAbove: 50 })),
  ],
  ['must be a set of keys', null],
])('%s', (problem, file) => {
  expect(() => readScenario(file)).toThrow(problem);
});

test('the map of a town that uses all ten Deeds shows them all', () => {
  const file = town((_, rule) => rule('random-town').terrains.push(...[3, 8, 13, 18].map((x) => [x, 7])));
  expect(readScenario(file).layouts[0].terrain.filter(({ owner }) => owner === null)).toHaveLength(10);
});

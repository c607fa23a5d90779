import { expect, test } from 'vitest';
import { findingText, openFile } from '../../files/open.ts';
import { VOCABULARY as REGIMENTS } from '../../regiments/blocks/vocabulary.ts';
import { regiments } from '../../regiments/system.ts';
import { VOCABULARY as SKIRMISH } from '../../skirmish/blocks/vocabulary.ts';
import { skirmish } from '../../skirmish/system.ts';
import { VOCABULARY as SQUADS } from '../../squads/blocks/vocabulary.ts';
import { squads } from '../../squads/system.ts';

const TABLES = {
  regiments: 'table: [72, 48]\nturns: 3\nextraTurn: false\ndeployment: 12',
  squads: 'table: [72, 48]\nturns: 3\ncommandPoints: 4\ndeployment: 12',
  skirmish: `table: [36, 24]\nrounds: 3\ninitiative: attacker\nsetupAreas: [${[
    '{ id: west, name: west, side: attacker, shape: strip, edge: west, depth: 6 }',
    '{ id: east, name: east, side: defender, shape: strip, edge: east, depth: 6 }',
  ]}]`,
};
const DEPLOY = ['{ rule: deploy, side: attacker }', '{ rule: deploy, side: defender }'];

/** Line 3 has the second region, line 6 the second set of markers, and lines 8 and 9 the rules. */
async function complaints(
  system: string,
  { region = 'shape: half, edge: enemy', set = 'count: 2', rules = [] },
) {
  const all = [...rules, '{ rule: score, for: casualties }', ...(system === 'skirmish' ? DEPLOY : [])];
  const lines = [
    'regions:',
    '  - { id: road, shape: line, edge: north, from: 12 }',
    `  - { id: field, ${region} }`,
    'markers:',
    '  - { id: well, at: [[18, 12]] }',
    `  - { id: flags, ${set} }`,
    'rules:',
    ...all.map((rule) => `  - ${rule}`),
    `id: mix\nname: Mix\nsystem: ${system}\nsummary: A mix.\nminutes: 30\n${TABLES[system]}`,
    'layouts: [{ id: bare, name: Bare, terrain: [] }]',
  ];
  const { findings } = await openFile(lines.join('\n'), 'scenario');
  return findings.map(findingText);
}

const refusal = (line: number, reason: string) => [expect.stringMatching(`^Line ${line}: .*${reason}`)];

test.each(Object.keys(TABLES))('the mix that the others spoil is accepted for %s', async (system) => {
  expect(await complaints(system, {})).toEqual([]);
});

test.each([
  ['skirmish', skirmish, SKIRMISH],
  ['regiments', regiments, REGIMENTS],
  ['squads', squads, SQUADS],
])('a rule of %s cannot take any id that the rules page has already', (_id, system, words) => {
  const ids = system.scenarios
    .flatMap((scenario) => system.rulebook(scenario).slice(1))
    .flatMap(({ entries }) => entries.map(({ id }) => id));
  expect(words.coreRules()).toEqual(expect.arrayContaining([...new Set(ids)]));
});

test.each([
  ['regiments', 'rule: score, for: held', 'no hold rule says how well can be held'],
  ['regiments', 'rule: score, for: held, region: field', 'no hold rule says how field can be held'],
  ['regiments', 'rule: score, for: carried, markers: flags', 'no carry rule says how flags can be carried'],
  ['regiments', 'rule: score, for: strength, region: feld', 'there is no region “feld”'],
  ['regiments', 'rule: score, for: strength, when: at-once', 'only these can be scored at once'],
  ['regiments', 'rule: score, for: strength, points: value', 'only each marker by itself has a value'],
  ['regiments', 'rule: score, for: retreat', 'that needs the rule retreat'],
  ['regiments', 'rule: score, for: markers, markers: well, which: own', 'give them an owner'],
  ['regiments', 'rule: victory, firstTo: 5', 'nobody could reach that score'],
  ['regiments', 'rule: hold, within: 3, id: charge', 'one of the game’s own rules has that id'],
  ['skirmish', 'rule: hold, within: 3, id: sniper', 'one of the game’s own rules has that id'],
  ['regiments', 'rule: action, when: turn-end, does: take', 'no hold rule says how well can be held'],
  ['squads', 'rule: score, for: taken', 'no action or exit rule says how well can be taken'],
  ['squads', 'rule: score, for: exited', 'that needs the rule exit'],
  ['squads', 'rule: score, for: markers, which: [own, enemy]', 'no marker is both own and enemy'],
  ['squads', 'rule: score, for: markers, near: enemy', 'near and within go together'],
  ['squads', 'rule: score, for: strength, when: round-end, round: 4', 'the game ends after turn 3'],
  ['squads', 'rule: turn-up, when: round-end', 'none of these markers is face down'],
  ['squads', 'rule: arrive', 'no reserves rule holds any of that side back'],
  ['squads', 'rule: arrive, from: casualties, paid: true', 'no income rule gives that side anything'],
  ['squads', 'rule: income, amount: 2', 'there is nothing to spend it on'],
  ['skirmish', 'rule: reserves, half: true', 'no arrive rule brings these reserves on'],
  ['skirmish', 'rule: arrive, from: casualties, in: road', 'nothing fits wholly within a line'],
  ['skirmish', 'rule: exit, region: field, markers: flags', 'no carry rule says how flags can be carried'],
  ['skirmish', 'rule: effect, gives: { fatigue: 1 }', 'that happens once, so say when'],
  ['skirmish', 'rule: effect, when: round-end, gives: { cover: true }', 'the effect would end as it began'],
  [
    'skirmish',
    'rule: effect, when: turn-start, gives: { harm: 1 }',
    'only a Ploy comes at the start of a turn',
  ],
  ['skirmish', 'rule: action, within: 1, does: give-value', 'give-value and value go together'],
  ['skirmish', 'rule: reward, prize: Fame, setting: night', 'there is no setting “night”'],
  ['skirmish', 'rule: reward, prize: Fame, unless: { for: exited }', 'that needs the rule exit'],
])('%s refuses { %s }', async (system, rule, reason) => {
  expect(await complaints(system, { rules: [`{ ${rule} }`] })).toEqual(refusal(8, reason));
});

test.each([
  [
    'rule: hold, within: 3',
    'rule: hold, markers: well, within: 2',
    'an earlier rule already says how that is held',
  ],
  ['rule: victory, margin: 2', 'rule: victory, tie: red', 'a scenario has one victory rule'],
])('after { %s }, { %s } is refused', async (first, second, reason) => {
  expect(await complaints('squads', { rules: [`{ ${first} }`, `{ ${second} }`] })).toEqual(
    refusal(9, reason),
  );
});

test.each([
  ['count: 2, value: blank', 'no action gives these markers a value'],
  ['count: 2, faceDown: placer', 'face-down markers need either values or decoys'],
  ['count: 4, faceDown: placer, decoys: 2', 'that leaves none that is not a decoy'],
  ['count: 2, when: before-sides, in: field', 'which are not yet chosen then'],
  ['at: [[72, 24]]', 'it is not wholly on the table'],
])('markers with { %s } are refused', async (set, reason) => {
  expect(await complaints('regiments', { set })).toEqual(refusal(6, reason));
});

test.each([
  ['shape: strip, edge: own, from: 40, depth: 12', 'it is not wholly on the table'],
  ['shape: grid, columns: 3, rows: 2, values: [[1, 2, 1]]', 'it needs 2 rows of 3'],
])('a region with { %s } is refused', async (region, reason) => {
  expect(await complaints('regiments', { region })).toEqual(refusal(3, reason));
});

test('markers that have nowhere to go are refused at the layout', async () => {
  const set = 'count: 2, in: field, outside: field';
  expect(await complaints('regiments', { set })).toEqual(refusal(18, 'there is nowhere to place flags'));
});

test('a fixed marker can be a side’s own once an action can make it so', async () => {
  const rules = [
    '{ rule: score, for: markers, markers: well, which: own }',
    '{ rule: action, within: 1, does: own }',
  ];
  expect(await complaints('squads', { rules })).toEqual([]);
});

test.each([
  ['side: attacker', [8, 9]],
  ['side: defender', []],
  ['id: stumble', []],
])('beside an Attacker’s Ploy with no id, one with { %s } is refused at %j', async (keys, lines) => {
  const ploy = (more: string) =>
    `{ rule: effect, when: round-start, ploy: true, gives: { harm: 1 }, ${more} }`;
  expect(await complaints('skirmish', { rules: [ploy('side: attacker'), ploy(keys)] })).toEqual(
    lines.flatMap((line) => refusal(line, 'using one would spend the other')),
  );
});

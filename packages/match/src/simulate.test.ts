import { randomBot } from '@sandtable/engine';
import { expect, test } from 'vitest';
import { simulate } from './simulate.ts';
import { dash, PASS, ROLL, STUMBLE } from './testing/dash.ts';

const simulation = {
  system: dash,
  scenario: dash.scenarios[0],
  bots: [randomBot, randomBot],
  games: 20,
  seed: '1',
};

test('the same seed gives the same games, and another gives others', () => {
  const tally = simulate(simulation);
  expect(tally).toMatchObject({ scenario: 'sprint', games: 20, finished: 20, stuck: 0, draws: 0 });
  expect(simulate(simulation)).toEqual(tally);
  expect(simulate({ ...simulation, seed: '2' })).not.toEqual(tally);
});

test('counts the rulebook’s rules alone: actions when taken, and prohibitions when they narrow a decision', () => {
  const { rules, commands, wins } = simulate({ ...simulation, bots: [() => PASS, () => ROLL] });
  expect(wins).toEqual([0, 20]);
  expect(rules).toEqual({ step: 0, plant: 0, leap: 0, roll: commands / 2, 'no-flying': commands });
});

test('forces and layouts vary from game to game', () => {
  const setups = [];
  const start = (setup, dice) => setups.push(setup) && dash.rules.start(setup, dice);
  simulate({ ...simulation, system: { ...dash, rules: { ...dash.rules, start } } });
  expect(new Set(setups.map(({ layout }) => layout.id)).size).toBe(2);
  expect(new Set(setups.map(({ forces }) => forces[1].id)).size).toBe(3);
});

test('a force meets only forces of its own size', () => {
  const forces = dash.forces.map((force, index) => ({ ...force, size: index === 0 ? 1000 : 2000 }));
  const pairings = new Set();
  const start = (setup, dice) =>
    pairings.add(setup.forces.map(({ size }) => size).join(' v ')) && dash.rules.start(setup, dice);
  simulate({ ...simulation, system: { ...dash, forces, rules: { ...dash.rules, start } } });
  expect(pairings).toEqual(new Set(['1000 v 1000', '2000 v 2000']));
});

const refuseAll = () => ({ refusal: { rule: 'x', text: 'No' } });

test.each([
  ['never ends', { bots: [() => PASS, () => PASS] }, /had not ended/],
  ['throws', { bots: [() => STUMBLE, () => PASS] }, /bug in the rules/],
  [
    'has no legal answer',
    { system: { ...dash, rules: { ...dash.rules, submit: refuseAll } } },
    /no legal answer/,
  ],
  [
    'asks nobody',
    { system: { ...dash, rules: { ...dash.rules, decision: () => null } } },
    /nobody had a decision/,
  ],
])('a game that %s is stuck', (_name, changes, problem) => {
  const problems = [];
  const tally = simulate({ ...simulation, games: 1, ...changes }, (_game, text) => problems.push(text));
  expect(tally).toMatchObject({ finished: 0, stuck: 1 });
  expect(problems).toEqual([expect.stringMatching(problem)]);
});

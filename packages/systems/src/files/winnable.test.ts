import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { attempt, loadSystems } from './index.ts';

const systems = await loadSystems();

function problemsOf(id: string, change) {
  const system = systems.find(({ scenarios }) => scenarios.some((scenario) => scenario.id === id));
  const file = system.formats.scenario.texts.map((text) => parse(text)).find((each) => each.id === id);
  return attempt(() => system.readScenario({ ...file, ...change(file) })).problems.map(({ text }) => text);
}

const without =
  (...names: string[]) =>
  ({ rules }) => ({ rules: rules.filter(({ rule }) => !names.includes(rule)) });
const setting =
  (name: string, params: object) =>
  ({ rules }) => ({ rules: rules.map((each) => (each.rule === name ? { ...each, ...params } : each)) });
const WORTHLESS = { across: 0, short: 0 };

test.each([
  ['cattle-drive', without('herd-score'), /nobody could score/],
  ['trapped', without('carry'), /get-out needs carry/],
  ['trapped', () => ({ table: [36, 36] }), /no short edges/],
  ['hoarder', without('forced-pick-up'), /no objective can be taken/],
  ['hoarder', setting('forced-pick-up', { fromTurn: 20 }), /the game ends after turn/],
  ['push', without('token-drop'), /token-drop is needed/],
  ['push', setting('battle-points', { within: 1 }), /wholly across the line/],
  ['push', setting('battle-points', { push: WORTHLESS, golden: WORTHLESS }), /worth a point/],
  [
    'ghost-creek',
    (file) => ({ ...without('production', 'defender-recruit')(file), start: 1 }),
    /may have nobody/,
  ],
])('%s is refused once it cannot be won: %#', (id, change, reason) => {
  expect(problemsOf(id, change)).toContainEqual(expect.stringMatching(reason));
});

test('a squads game may be only a fight', () => {
  expect(problemsOf('hoarder', without('place-objectives', 'forced-pick-up', 'objective-dropped'))).toEqual(
    [],
  );
});

import { baseOf, tableShape } from '@sandtable/engine';
import { boxInside, intersect, whollyInside } from '@sandtable/geometry';
import { allDifferent } from '../../common/read.ts';
import { DEED_CARDS } from '../deeds.ts';
import { deedShape } from '../town.ts';
import type { DisksScenario } from './scenario-file.ts';
import type { ScenarioRule } from './scenario-rules.ts';

type Name = ScenarioRule['rule'];

/** What each rule builds on, and so must come after. */
const NEEDS: Partial<Record<Name, readonly Name[]>> = {
  control: ['random-town'],
  boomtown: ['control'],
  'joker-deploy': ['random-town', 'defender-script'],
  'defender-recruit': ['production', 'defender-script'],
  'raven-chart': ['raven', 'spirit-script'],
  'search-and-destroy': ['raven'],
};

function ruleProblems({ rules, strengths }: DisksScenario): string[] {
  const names = rules.map(({ rule }) => rule);
  const early = names.flatMap((name, index) =>
    (NEEDS[name] ?? [])
      .filter((need) => !names.slice(0, index).includes(need))
      .map((need) => `rules: ${name} needs ${need} before it`),
  );
  const has = (name: Name): boolean => names.includes(name);
  return [
    ...early,
    ...(allDifferent(names) ? [] : ['rules: none may be named twice']),
    ...(has('raven') && !has('raven-chart') ? ['rules: raven needs raven-chart'] : []),
    ...(has('raven') === has('boomtown')
      ? ['rules: the attacker needs one way to win, boomtown or raven']
      : []),
    ...(allDifferent(strengths.map(String)) ? [] : ['strengths: none may be listed twice']),
  ];
}

function groundProblems(scenario: DisksScenario): string[] {
  const table = tableShape(scenario);
  const plots = scenario.rules.flatMap((params) =>
    params.rule === 'random-town' ? [...params.buildings, ...params.terrains] : [],
  );
  const homes = scenario.fixtures.filter(({ kind }) => kind === 'home').map(({ shape }) => shape.centre);
  const shapes = [...homes, ...plots].map(deedShape);
  const isOff = shapes.some((shape) => !boxInside(shape, table));
  const ravens = scenario.tokens.map(baseOf);
  const collide = shapes.some((shape, index) =>
    [...shapes.slice(0, index), ...ravens].some((other) => intersect(shape, other)),
  );
  return [
    ...(plots.length > DEED_CARDS.length
      ? [`rules: random-town has ${plots.length} plots, but there are ${DEED_CARDS.length} Deeds`]
      : []),
    ...(isOff || ravens.some((base) => !whollyInside(base, table))
      ? ['every Deed, and Raven, must be wholly on the table']
      : []),
    ...(collide ? ['no Deed may touch another, or Raven'] : []),
  ];
}

/** What would make a well-formed scenario unplayable. */
export function scenarioProblems(scenario: DisksScenario): string[] {
  return [...ruleProblems(scenario), ...groundProblems(scenario)];
}

import { parse } from 'yaml';
import type { OpenSystem } from '../files/formats.ts';
import { freeScenery, layoutReader } from '../files/scenery.ts';
import { forceMeters, forceSchema, readForce } from './files/force-file.ts';
import { readScenario, scenarioSchema } from './files/scenario-file.ts';
import { tableProblems } from './files/scenario-problems.ts';
import glassChoir from './forces/glass-choir.yaml?raw';
import rustBrood from './forces/rust-brood.yaml?raw';
import surveyMarines from './forces/survey-marines.yaml?raw';
import { LOOKS } from './looks.ts';
import { rulebook } from './rulebook/index.ts';
import { squadsRules } from './rules.ts';
import type { SquadsScenario } from './scenario.ts';
import hoarder from './scenarios/hoarder.yaml?raw';
import { heuristics } from './tactics/index.ts';

const scenarios = [hoarder];
const forces = [surveyMarines, glassChoir, rustBrood];
const scenery = freeScenery(LOOKS, tableProblems);

export const squads: OpenSystem = {
  id: 'squads',
  name: 'Squads',
  credit: 'VoidSiege belongs to its authors.',
  rules: squadsRules,
  heuristics,
  scenarios: scenarios.map((text) => readScenario(parse(text))),
  forces: forces.map((text) => readForce(parse(text))),
  readScenario,
  readForce,
  readLayout: layoutReader(scenery),
  scenery,
  formats: {
    scenario: { schema: scenarioSchema, texts: scenarios },
    force: {
      schema: forceSchema,
      texts: forces,
      noun: 'force',
      unitNoun: 'unit',
      rosters: ['units'],
      cost: 'threat',
      meters: forceMeters,
    },
  },
  rulebook: (scenario) => rulebook(scenario as SquadsScenario),
};

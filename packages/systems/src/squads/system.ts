import type { System } from '@sandtable/engine';
import { parse } from 'yaml';
import { readForce } from './files/force-file.ts';
import { readScenario, type SquadsScenario } from './files/scenario-file.ts';
import glassChoir from './forces/glass-choir.yaml?raw';
import rustBrood from './forces/rust-brood.yaml?raw';
import surveyMarines from './forces/survey-marines.yaml?raw';
import { rulebook } from './rulebook/index.ts';
import { squadsRules } from './rules.ts';
import hoarder from './scenarios/hoarder.yaml?raw';
import { judgement } from './tactics/index.ts';

export const squads: System = {
  id: 'squads',
  name: 'Squads',
  credit: 'VoidSiege belongs to its authors.',
  rules: squadsRules,
  judgement,
  scenarios: [readScenario(parse(hoarder))],
  forces: [surveyMarines, glassChoir, rustBrood].map((text) => readForce(parse(text))),
  readScenario,
  rulebook: (scenario) => rulebook(scenario as SquadsScenario),
};

import type { System } from '@sandtable/engine';
import { parse } from 'yaml';
import dustDrovers from './crews/dust-drovers.yaml?raw';
import glowmireKin from './crews/glowmire-kin.yaml?raw';
import pylonWardens from './crews/pylon-wardens.yaml?raw';
import tollGang from './crews/toll-gang.yaml?raw';
import { readCrew } from './files/crew-file.ts';
import { readScenario, type SkirmishScenario } from './files/scenario-file.ts';
import { rulebook } from './rulebook/index.ts';
import { skirmishRules } from './rules.ts';
import cattleDrive from './scenarios/cattle-drive.yaml?raw';
import trapped from './scenarios/trapped.yaml?raw';
import { judgement } from './tactics/index.ts';

export const skirmish: System = {
  id: 'skirmish',
  name: 'Skirmish',
  credit: 'Fallout: Factions is published by Modiphius Entertainment. Fallout belongs to Bethesda Softworks.',
  rules: skirmishRules,
  judgement,
  scenarios: [cattleDrive, trapped].map((text) => readScenario(parse(text))),
  forces: [dustDrovers, tollGang, pylonWardens, glowmireKin].map((text) => readCrew(parse(text))),
  readScenario,
  rulebook: (scenario) => rulebook(scenario as SkirmishScenario),
};

import { parse } from 'yaml';
import type { OpenSystem } from '../files/formats.ts';
import { freeScenery, layoutReader } from '../files/scenery.ts';
import dustDrovers from './crews/dust-drovers.yaml?raw';
import glowmireKin from './crews/glowmire-kin.yaml?raw';
import pylonWardens from './crews/pylon-wardens.yaml?raw';
import tollGang from './crews/toll-gang.yaml?raw';
import { crewMeters, crewSchema, readCrew } from './files/crew-file.ts';
import { readScenario, scenarioSchema } from './files/scenario-file.ts';
import { tableProblems } from './files/scenario-problems.ts';
import { afterGame, stories } from './files/story.ts';
import { LOOKS } from './looks.ts';
import { rulebook } from './rulebook/index.ts';
import { skirmishRules } from './rules.ts';
import type { SkirmishScenario } from './scenario.ts';
import cattleDrive from './scenarios/cattle-drive.yaml?raw';
import trapped from './scenarios/trapped.yaml?raw';
import { heuristics } from './tactics/index.ts';

const scenarios = [cattleDrive, trapped];
const crews = [dustDrovers, tollGang, pylonWardens, glowmireKin];
const scenery = freeScenery(LOOKS, tableProblems);

export const skirmish: OpenSystem = {
  id: 'skirmish',
  name: 'Skirmish',
  credit: 'Fallout: Factions is published by Modiphius Entertainment. Fallout belongs to Bethesda Softworks.',
  rules: skirmishRules,
  heuristics,
  scenarios: scenarios.map((text) => readScenario(parse(text))),
  forces: crews.map((text) => readCrew(parse(text))),
  readScenario,
  readForce: readCrew,
  readLayout: layoutReader(scenery),
  scenery,
  afterGame,
  stories,
  formats: {
    scenario: { schema: scenarioSchema, texts: scenarios },
    force: {
      schema: crewSchema,
      texts: crews,
      noun: 'crew',
      unitNoun: 'model',
      rosters: ['models'],
      cost: 'rating',
      meters: crewMeters,
    },
  },
  rulebook: (scenario) => rulebook(scenario as SkirmishScenario),
};

import { parse } from 'yaml';
import type { OpenSystem } from '../files/formats.ts';
import { freeScenery, layoutReader } from '../files/scenery.ts';
import cinderHorde from './armies/cinder-horde.yaml?raw';
import cinderRaiders from './armies/cinder-raiders.yaml?raw';
import marchWardens from './armies/march-wardens.yaml?raw';
import thornwoodHost from './armies/thornwood-host.yaml?raw';
import wardenPatrol from './armies/warden-patrol.yaml?raw';
import { armyMeters, armySchema, readArmy } from './files/army-file.ts';
import { readScenario, scenarioSchema } from './files/scenario-file.ts';
import { tableProblems } from './files/scenario-problems.ts';
import { LOOKS } from './looks.ts';
import { rulebook } from './rulebook/index.ts';
import { regimentsRules } from './rules.ts';
import type { RegimentsScenario } from './scenario.ts';
import push from './scenarios/push.yaml?raw';
import { heuristics } from './tactics/index.ts';

const scenarios = [push];
const armies = [marchWardens, thornwoodHost, cinderHorde, wardenPatrol, cinderRaiders];
const scenery = freeScenery(LOOKS, tableProblems);

export const regiments: OpenSystem = {
  id: 'regiments',
  name: 'Regiments',
  credit: 'Kings of War belongs to Mantic Games.',
  rules: regimentsRules,
  heuristics,
  scenarios: scenarios.map((text) => readScenario(parse(text))),
  forces: armies.map((text) => readArmy(parse(text))),
  readScenario,
  readForce: readArmy,
  readLayout: layoutReader(scenery),
  scenery,
  formats: {
    scenario: { schema: scenarioSchema, texts: scenarios },
    force: {
      schema: armySchema,
      texts: armies,
      noun: 'army',
      unitNoun: 'unit',
      rosters: ['units'],
      cost: 'points',
      meters: armyMeters,
    },
  },
  rulebook: (scenario) => rulebook(scenario as RegimentsScenario),
};

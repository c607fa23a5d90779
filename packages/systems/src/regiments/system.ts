import type { System } from '@sandtable/engine';
import { parse } from 'yaml';
import cinderHorde from './armies/cinder-horde.yaml?raw';
import cinderRaiders from './armies/cinder-raiders.yaml?raw';
import marchWardens from './armies/march-wardens.yaml?raw';
import thornwoodHost from './armies/thornwood-host.yaml?raw';
import wardenPatrol from './armies/warden-patrol.yaml?raw';
import { readArmy } from './files/army-file.ts';
import { type RegimentsScenario, readScenario } from './files/scenario-file.ts';
import { rulebook } from './rulebook/index.ts';
import { regimentsRules } from './rules.ts';
import push from './scenarios/push.yaml?raw';
import { judgement } from './tactics/index.ts';

export const regiments: System = {
  id: 'regiments',
  name: 'Regiments',
  credit: 'Kings of War belongs to Mantic Games.',
  rules: regimentsRules,
  judgement,
  scenarios: [readScenario(parse(push))],
  forces: [marchWardens, thornwoodHost, cinderHorde, wardenPatrol, cinderRaiders].map((text) =>
    readArmy(parse(text)),
  ),
  readScenario,
  rulebook: (scenario) => rulebook(scenario as RegimentsScenario),
};

import './blocks/index.ts';
import { correctionsOf } from '@sandtable/engine/by-hand';
import { defineSystem } from '../files/define-system.ts';
import type { OpenSystem } from '../files/formats.ts';
import { freeScenery } from '../files/scenery.ts';
import barrowCourt from './armies/barrow-court.yaml?raw';
import cinderHorde from './armies/cinder-horde.yaml?raw';
import cinderRaiders from './armies/cinder-raiders.yaml?raw';
import marchWardens from './armies/march-wardens.yaml?raw';
import stormConclave from './armies/storm-conclave.yaml?raw';
import thornwoodHost from './armies/thornwood-host.yaml?raw';
import wardenPatrol from './armies/warden-patrol.yaml?raw';
import { corrector } from './corrections/corrector.ts';
import { armyMeters, armySchema, COST, readArmy } from './files/army-file.ts';
import { readScenario, scenarioSchema } from './files/scenario-file.ts';
import { tableProblems } from './files/scenario-problems.ts';
import { LOOKS, TERRAIN_CLASSES } from './looks.ts';
import { points } from './points.ts';
import { rulebook } from './rulebook/index.ts';
import { regimentsRules } from './rules.ts';
import control from './scenarios/control.yaml?raw';
import dominate from './scenarios/dominate.yaml?raw';
import foolsGold from './scenarios/fools-gold.yaml?raw';
import invade from './scenarios/invade.yaml?raw';
import kill from './scenarios/kill.yaml?raw';
import loot from './scenarios/loot.yaml?raw';
import pillage from './scenarios/pillage.yaml?raw';
import plunder from './scenarios/plunder.yaml?raw';
import push from './scenarios/push.yaml?raw';
import raze from './scenarios/raze.yaml?raw';
import saltTheEarth from './scenarios/salt-the-earth.yaml?raw';
import { heuristics } from './tactics/index.ts';

export const regiments: OpenSystem = defineSystem({
  id: 'regiments',
  name: 'Regiments',
  credit: 'Kings of War belongs to Mantic Games.',
  rules: { ...regimentsRules, corrections: correctionsOf(regimentsRules, corrector) },
  heuristics,
  points,
  readScenario,
  readForce: readArmy,
  scenery: { ...freeScenery(LOOKS, tableProblems), classes: TERRAIN_CLASSES },
  formats: {
    scenario: {
      schema: scenarioSchema,
      texts: [push, kill, loot, plunder, pillage, invade, dominate, control, raze, saltTheEarth, foolsGold],
    },
    force: {
      schema: armySchema,
      texts: [
        marchWardens,
        thornwoodHost,
        cinderHorde,
        barrowCourt,
        stormConclave,
        wardenPatrol,
        cinderRaiders,
      ],
      noun: 'army',
      unitNoun: 'unit',
      rosters: ['units'],
      ...COST,
      meters: armyMeters,
    },
  },
  rulebook,
});

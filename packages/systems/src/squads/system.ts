import './blocks/index.ts';
import { correctionsOf } from '@sandtable/engine/by-hand';
import { defineSystem } from '../files/define-system.ts';
import type { OpenSystem } from '../files/formats.ts';
import { freeScenery } from '../files/scenery.ts';
import { corrector } from './corrections/corrector.ts';
import { forceMeters, forceSchema, readForce } from './files/force-file.ts';
import { readScenario, scenarioSchema } from './files/scenario-file.ts';
import { tableProblems } from './files/scenario-problems.ts';
import glassChoir from './forces/glass-choir.yaml?raw';
import rustBrood from './forces/rust-brood.yaml?raw';
import surveyMarines from './forces/survey-marines.yaml?raw';
import { LOOKS } from './looks.ts';
import { points } from './points.ts';
import { rulebook } from './rulebook/index.ts';
import { squadsRules } from './rules.ts';
import allOutWar from './scenarios/all-out-war.yaml?raw';
import hoarder from './scenarios/hoarder.yaml?raw';
import motherlode from './scenarios/motherlode.yaml?raw';
import warZone from './scenarios/war-zone.yaml?raw';
import { heuristics } from './tactics/index.ts';

export const squads: OpenSystem = defineSystem({
  id: 'squads',
  name: 'Squads',
  credit: 'VoidSiege belongs to its authors.',
  rules: { ...squadsRules, corrections: correctionsOf(squadsRules, corrector) },
  heuristics,
  points,
  readScenario,
  readForce,
  scenery: freeScenery(LOOKS, tableProblems),
  formats: {
    scenario: { schema: scenarioSchema, texts: [hoarder, warZone, motherlode, allOutWar] },
    force: {
      schema: forceSchema,
      texts: [surveyMarines, glassChoir, rustBrood],
      noun: 'force',
      unitNoun: 'unit',
      rosters: ['units'],
      cost: 'threat',
      meters: forceMeters,
    },
  },
  rulebook,
});

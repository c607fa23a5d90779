import './blocks/index.ts';
import { correctionsOf } from '@sandtable/engine/by-hand';
import { defineSystem } from '../files/define-system.ts';
import type { OpenSystem } from '../files/formats.ts';
import { freeScenery } from '../files/scenery.ts';
import { corrector } from './corrections/corrector.ts';
import { CREW_TEXTS } from './crews/index.ts';
import { crewMeters, crewSchema, readCrew } from './files/crew-file.ts';
import { changesTo } from './files/list-changes.ts';
import { readScenario, scenarioSchema } from './files/scenario-file.ts';
import { tableProblems } from './files/scenario-problems.ts';
import { afterGame, stories } from './files/story.ts';
import { LOOKS } from './looks.ts';
import { points } from './points.ts';
import { rulebook } from './rulebook/index.ts';
import { skirmishRules } from './rules.ts';
import ambush from './scenarios/ambush.yaml?raw';
import cattleDrive from './scenarios/cattle-drive.yaml?raw';
import firstBlood from './scenarios/first-blood.yaml?raw';
import landGrab from './scenarios/land-grab.yaml?raw';
import retrievalRun from './scenarios/retrieval-run.yaml?raw';
import stockpileRaid from './scenarios/stockpile-raid.yaml?raw';
import trapped from './scenarios/trapped.yaml?raw';
import { heuristics } from './tactics/index.ts';

export const skirmish: OpenSystem = defineSystem({
  id: 'skirmish',
  name: 'Skirmish',
  credit: 'Fallout: Factions is published by Modiphius Entertainment. Fallout belongs to Bethesda Softworks.',
  rules: { ...skirmishRules, corrections: correctionsOf(skirmishRules, corrector) },
  heuristics,
  points,
  readScenario,
  readForce: readCrew,
  scenery: freeScenery(LOOKS, tableProblems),
  afterGame,
  changesTo,
  stories,
  formats: {
    scenario: {
      schema: scenarioSchema,
      texts: [cattleDrive, trapped, firstBlood, stockpileRaid, retrievalRun, landGrab, ambush],
    },
    force: {
      schema: crewSchema,
      texts: CREW_TEXTS,
      noun: 'crew',
      unitNoun: 'model',
      rosters: ['models'],
      cost: 'rating',
      meters: crewMeters,
    },
  },
  rulebook,
});

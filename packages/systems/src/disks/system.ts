import { correctionsOf } from '@sandtable/engine/by-hand';
import { defineSystem } from '../files/define-system.ts';
import type { OpenSystem } from '../files/formats.ts';
import { corrector } from './corrections/corrector.ts';
import { outfitMeters, outfitSchema, readOutfit } from './files/outfit-file.ts';
import { scenery } from './files/plots.ts';
import { readScenario, scenarioSchema } from './files/scenario-file.ts';
import { cannotField } from './gang.ts';
import claimJumpers from './outfits/claim-jumpers.yaml?raw';
import clockworkCompany from './outfits/clockwork-company.yaml?raw';
import coldwaterRegulators from './outfits/coldwater-regulators.yaml?raw';
import fortDeserters from './outfits/fort-deserters.yaml?raw';
import silverStarRangers from './outfits/silver-star-rangers.yaml?raw';
import sundownRiders from './outfits/sundown-riders.yaml?raw';
import { points } from './points.ts';
import { rulebook } from './rulebook/index.ts';
import { disksRules } from './rules.ts';
import ghostCreek from './scenarios/ghost-creek.yaml?raw';
import ravensReturn from './scenarios/ravens-return.yaml?raw';
import { heuristics } from './tactics/index.ts';

export const disks: OpenSystem = defineSystem({
  id: 'disks',
  name: 'Disks',
  credit:
    'Doomtown: Range Wars was published by Fantasy Flight Games. Deadlands and Doomtown belong to Pinnacle Entertainment Group.',
  foreword:
    'Much of this is our own. The scenarios were written for Doomtown: Range Wars, whose rules for ' +
    'shooting, brawling, control and spells were not to be had, so we made our own. Each is marked as a ' +
    'house rule. The set-up, the scripts and the chart follow the scenarios.',
  rules: { ...disksRules, corrections: correctionsOf(disksRules, corrector) },
  heuristics,
  points,
  readScenario,
  readForce: readOutfit,
  cannotField,
  scenery,
  formats: {
    scenario: { schema: scenarioSchema, texts: [ghostCreek, ravensReturn] },
    force: {
      schema: outfitSchema,
      texts: [
        silverStarRangers,
        clockworkCompany,
        sundownRiders,
        claimJumpers,
        coldwaterRegulators,
        fortDeserters,
      ],
      noun: 'outfit',
      unitNoun: 'unit',
      rosters: ['units', 'reserves'],
      cost: 'cost',
      meters: outfitMeters,
    },
  },
  rulebook,
});

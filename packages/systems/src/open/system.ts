import { defineSystem } from '../files/define-system.ts';
import type { OpenSystem } from '../files/formats.ts';
import { readEdit } from './edits/read.ts';
import { forceMeters, forceSchema, readForce } from './files/force-file.ts';
import { readScenario, scenarioSchema } from './files/scenario-file.ts';
import { scenery } from './files/scenery.ts';
import fenlandLevy from './forces/fenland-levy.yaml?raw';
import lanternCompany from './forces/lantern-company.yaml?raw';
import { points } from './points.ts';
import { rulebook } from './rulebook.ts';
import { openRules } from './rules.ts';
import openTable from './scenarios/open-table.yaml?raw';

export const open: OpenSystem = defineSystem({
  id: 'open',
  name: 'Open table',
  credit: 'A game that you play on the open table belongs to its authors.',
  rules: openRules,
  readEdit,
  points,
  readScenario,
  readForce,
  scenery,
  formats: {
    scenario: { schema: scenarioSchema, texts: [openTable] },
    force: {
      schema: forceSchema,
      texts: [lanternCompany, fenlandLevy],
      noun: 'force',
      unitNoun: 'unit',
      rosters: ['units'],
      companions: 'others',
      cost: 'points',
      meters: forceMeters,
    },
  },
  rulebook,
});

import { count } from '@sandtable/engine';
import { z } from 'zod';
import type { Vocabulary } from '../../blocks/files/vocabulary.ts';
import { everyTable } from '../../common/every-table.ts';
import { SPECIAL_RULES } from '../special/records.ts';
import { SPELLS } from '../spells/records.ts';
import { TERMS } from './terms.ts';

const flag = z.literal(true);
const amount = z.int().min(1).max(20);

/** The ids in the rulebook's chapters, which cannot be imported here without a cycle. A test compares the two. */
const CORE_RULES = [
  'deploy turns roll-off units arcs sight terrain war-engines',
  'spacing halt change-facing advance back sidestep at-the-double charge hindered counter-charge',
  'attacks shoot cover melee flank rear disordered nerve wavering rout step-back regroup',
  'edition hills engaged withdraw devastated overrun for-one-turn casting aura',
].flatMap((ids) => ids.split(' '));

export const VOCABULARY: Vocabulary = {
  ...TERMS,
  effects: {
    damage: {
      on: 'fighter',
      schema: amount.describe('It takes this much damage, with no Nerve test'),
      text: (n) => `takes ${n} damage, with no Nerve test`,
    },
    heal: {
      on: 'fighter',
      schema: amount.describe('It loses this much damage'),
      text: (n) => `recovers ${n} damage`,
    },
    disorder: { on: 'fighter', schema: flag.describe('It is Disordered'), text: () => 'is Disordered' },
    cover: { on: 'lasting', schema: flag.describe('It is in cover'), text: () => 'is in cover' },
    noShooting: { on: 'lasting', schema: flag.describe('It cannot shoot'), text: () => 'cannot shoot' },
    noCharging: { on: 'lasting', schema: flag.describe('It cannot charge'), text: () => 'cannot charge' },
  },
  describeTest: ({ dice, need }) => `${count(dice, 'die', 'dice')}, needing ${need}+`,
  actor: 'by Halting, a unit',
  noticed: 'as its Move phase ends',
  leaves: 'ends its Move phase',
  ploy: 'It can be used once a game.',
  coreRules: () => [
    ...CORE_RULES,
    ...Object.keys({ ...SPECIAL_RULES, ...SPELLS }),
    ...everyTable.entries.map(({ id }) => id),
  ],
};

import { count } from '@sandtable/engine';
import { z } from 'zod';
import type { Vocabulary } from '../../blocks/files/vocabulary.ts';
import { everyTable } from '../../common/every-table.ts';
import { STATS } from '../crew.ts';
import { fromEarlierGames } from '../rulebook/campaign.ts';
import { fighting, weapons } from '../rulebook/fighting.ts';
import { ploysAndChems } from '../rulebook/ploys-and-chems.ts';
import { perks } from '../rulebook/special.ts';
import { actions, position, turns } from '../rulebook/turns.ts';
import { TERMS } from './terms.ts';

const flag = z.literal(true);
const inchesSchema = z.number().positive().max(12);

export const VOCABULARY: Vocabulary = {
  ...TERMS,
  effects: {
    fatigue: {
      on: 'fighter',
      schema: z.int().min(1).max(2).describe('It takes this much Fatigue'),
      text: (n) => `takes ${n} Fatigue`,
    },
    harm: {
      on: 'fighter',
      schema: z.int().min(1).max(3).describe('It takes this much Harm, up to 3 in all'),
      text: (n) => `takes ${n} Harm, up to 3 in all`,
    },
    freeMove: {
      on: 'fighter',
      schema: inchesSchema.describe('If Unengaged, it may move this far'),
      text: (n) => `may move ${n}″, if it is Unengaged`,
    },
    freeShot: {
      on: 'fighter',
      schema: flag.describe('It may Open Fire without supporters, for the usual Fatigue'),
      text: () => 'may Open Fire without supporters, and keeps the Fatigue',
    },
    searchTokens: {
      on: 'side',
      schema: z
        .int()
        .min(1)
        .max(6)
        .describe('The side places this many Search Tokens, each within 1″ of one of its models'),
      text: (n) => `places ${count(n, 'Search Token')} within 1″ of its own models`,
    },
    cover: {
      on: 'lasting',
      schema: flag.describe('Shots at it are Unlucky'),
      text: () => 'makes shots at it Unlucky',
    },
    noShooting: {
      on: 'lasting',
      schema: flag.describe('It cannot shoot or support'),
      text: () => 'cannot shoot or support',
    },
    noAreaFire: {
      on: 'lasting',
      schema: flag.describe('An Area X″ weapon cannot aim within X″ of the markers'),
      text: () => 'is sheltered from blasts: an Area X″ weapon cannot aim within X″ of the marker',
    },
    freeRummage: {
      on: 'lasting',
      schema: flag.describe('Its Rummage costs no Fatigue'),
      text: () => 'can Rummage for no Fatigue',
    },
    moveAfterAction: {
      on: 'lasting',
      schema: inchesSchema.describe('When it ends an Action Unengaged, it may move this far'),
      text: (n) => `may move ${n}″ whenever it ends an Action Unengaged`,
    },
  },
  stats: STATS,
  describeTest: ({ dice, stat }) => `${dice}${stat}`,
  actor: 'as an Action, an Unengaged model',
  noticed: 'at any point of a move',
  leaves: 'ends a move',
  ploy: 'As a Ploy, it costs a Ploy Token, and works once a game.',
  deploysModels: true,
  coreRules: () =>
    [turns, position, actions, fighting, weapons, perks, ploysAndChems, fromEarlierGames, everyTable]
      .flatMap(({ entries }) => entries.map(({ id }) => id))
      .concat('deploy', 'roll-off'),
};

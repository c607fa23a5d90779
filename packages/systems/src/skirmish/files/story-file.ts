// What a crew's file keeps of its campaign. Only the keys with a title are on the builder's form.
import { z } from 'zod';
import { idSchema, keyOf, nameSchema, textSchema } from '../../files/fields.ts';
import type { FileData, PastGame } from '../../files/file-data.ts';
import { CHEMS, PERKS, STATS } from '../crew.ts';
import { modelIdSchema, modelSchema } from './model-file.ts';

export const MOST_CHEMS = 200;
export const MOST_OF_ANYTHING = 1_000_000;

/** The stats that an injury can lower, in the order of the dice. */
export const CORE_STATS = ['S', 'P', 'E', 'C', 'I', 'A'] as const;
export type CoreStat = (typeof CORE_STATS)[number];

const amount = z.int().min(0).max(MOST_OF_ANYTHING);
const tally = amount.default(0);
const flag = z.boolean().optional();
const gameId = textSchema(64);
const coreStat = z.enum(CORE_STATS);
const face = z.int().min(1).max(10);
const chems = z.array(keyOf(CHEMS));
const modelIds = z.array(modelIdSchema);
const byTier = z.tuple([amount, amount, amount]).optional();

export const factionSchema = z
  .strictObject({
    id: idSchema.optional().describe('The ready-made crew whose models it may also recruit'),
    favourites: z
      .tuple([coreStat, coreStat])
      .optional()
      .describe('The two stats that its Upgrades raise most often'),
    champions: byTier.describe('How many Champions it may have at each Tier'),
    upgrades: byTier.describe('How many Upgrades a model may have at each Tier'),
    control: byTier.describe('How much Control it may have at each Tier'),
  })
  .describe('Its own rules between games');

const gameSchema = z.strictObject({
  id: gameId,
  date: textSchema(10),
  scenario: nameSchema,
  location: nameSchema,
  opponent: textSchema(60),
  result: z.enum(['won', 'lost', 'drawn']),
  score: z.tuple([z.int(), z.int()]),
  gains: textSchema(1000),
  isFriendly: flag,
}) satisfies z.ZodType<PastGame>;

const careerSchema = z.strictObject({
  id: modelIdSchema,
  games: tally,
  kills: tally,
  injuries: z.array(coreStat).default([]),
  upgrades: z.array(z.enum([...STATS, 'health'])).default([]),
  learnt: z.array(keyOf(PERKS)).default([]),
});

const winningsSchema = z.strictObject({
  caps: z.int(),
  parts: z.int(),
  control: z.int(),
  experience: z.int(),
  storyActions: z.int(),
  used: chems,
  found: chems,
});

/** All that a Story Phase needs to know of its game. */
const reportSchema = z.strictObject({
  id: gameId,
  location: nameSchema,
  isBinding: z.boolean(),
  hasWon: z.boolean(),
  hasRetreated: z.boolean(),
  hasFailedTest: z.boolean(),
  hasLostChampion: z.boolean(),
  tiersBehind: amount,
  rating: amount,
  kills: amount,
  scoutingSpent: amount,
  winnings: winningsSchema,
  played: z.array(
    z.strictObject({ id: modelIdSchema, kills: amount, fate: z.enum(['down', 'asleep']).optional() }),
  ),
});

const lineSchema = z.strictObject({
  rule: textSchema(40),
  text: textSchema(1000),
  dice: z.array(face).optional(),
  need: face.optional(),
});

const phaseSchema = z.strictObject({
  step: z.enum([
    'wounds',
    'home-turf',
    'outcome',
    'control',
    'move-turf',
    'chems',
    'actions',
    'recruit',
    'restore',
    'barter',
    'scout',
    'scout-with',
    'train',
    'upgrade',
    'perk',
    'modify',
    'tier',
    'end',
  ]),
  game: reportSchema
    .optional()
    .describe('There is none for the games that came before the crew’s first Story Phase'),
  actions: amount.describe('The Story Actions that are left, besides the extra ones'),
  isPaid: flag.describe('The Story Action in hand has been counted'),
  hasCeded: flag,
  lowered: z.array(z.strictObject({ id: modelIdSchema, stat: coreStat })).default([]),
  trained: modelIds.default([]),
  modified: z.array(z.strictObject({ id: modelIdSchema, weapon: amount })).default([]),
  recovering: modelIds.default([]),
  location: nameSchema.optional(),
  upgrade: z.strictObject({ id: modelIdSchema, dice: z.array(face) }).optional(),
});

export const storySchema = z
  .strictObject({
    caps: tally.meta({ title: 'Caps' }),
    parts: tally.meta({ title: 'Parts' }),
    experience: tally.meta({ title: 'Experience' }),
    storyActions: tally.meta({ title: 'Extra Story Actions' }),
    control: z
      .array(
        z.strictObject({
          location: nameSchema.meta({ title: 'Location' }),
          points: amount.meta({ title: 'Control' }),
        }),
      )
      .default([])
      .meta({ title: 'Control by Location', examples: [[{ location: 'A new Location', points: 0 }]] }),
    games: z
      .array(gameSchema)
      .default([])
      .describe(
        'The games that have been added to it. With any but friendlies, its Ratings may total over 250',
      ),
    homeTurf: nameSchema
      .optional()
      .meta({ title: 'Home Turf', description: 'Picked in its first Story Phase' }),
    scouting: z
      .array(
        z.strictObject({
          location: nameSchema.meta({ title: 'Location' }),
          points: amount.meta({ title: 'Scouting Points' }),
        }),
      )
      .default([])
      .meta({
        title: 'Scouting Points by Location',
        examples: [[{ location: 'A new Location', points: 0 }]],
      }),
    goals: z
      .strictObject({ wins: tally, upgrades: tally, kills: tally })
      .prefault({})
      .describe('Counted afresh at each Tier'),
    isRetired: flag,
    hasBanked: flag.describe('Its Caps have had what it left of its 250, when it entered a campaign'),
    careers: z
      .array(careerSchema)
      .default([])
      .describe('By each model’s `id`. The model’s own keys already include its injuries and Upgrades'),
    fallen: z.array(careerSchema.extend({ name: nameSchema, game: gameId })).default([]),
    profiles: z.array(modelSchema).default([]).describe('Its own models as they were hired, for recruits'),
    waiting: z.array(reportSchema).default([]).describe('The games whose Story Phases have not begun'),
    phase: phaseSchema.optional().describe('An unfinished Story Phase'),
    log: z.array(lineSchema).default([]).describe('Of the latest Story Phase'),
    turn: tally.describe('How many choices it has made'),
    hasLosses: flag.describe('In a list that is sent to a game: losses excuse it from the limits on ranks'),
    edge: z
      .strictObject({ ployTokens: z.int().min(0).max(3), scoutingPoints: amount })
      .optional()
      .describe(
        'In a list that is sent to a game: an underdog’s Ploy Tokens, and Scouting Points in the Location',
      ),
  })
  .meta({ title: 'Story' });

export type Story = z.output<typeof storySchema>;
export type Career = Story['careers'][number];
export type Phase = NonNullable<Story['phase']>;
export type GameReport = Story['waiting'][number];
export type Winnings = GameReport['winnings'];

/** The story of a draft, which has not been checked. */
export function storyOf(crew: FileData): Partial<Story> {
  return crew.story ?? {};
}

export function gamesOf(crew: FileData): readonly PastGame[] {
  const { games } = storyOf(crew);
  return Array.isArray(games) ? games : [];
}

/** The games that its Chems and its Scouting Points do not allow for yet. They do from a Story Phase's outcome on. */
export function unsettledGames(crew: FileData): GameReport[] {
  const { waiting, phase } = storyOf(crew);
  const isEarly = phase?.step === 'wounds' || phase?.step === 'home-turf';
  return [isEarly ? phase.game : undefined, ...(Array.isArray(waiting) ? waiting : [])].flatMap(
    (game) => game ?? [],
  );
}

/** A crew that has played is no longer held to a new crew's Rating. */
export function hasPlayed(crew: FileData): boolean {
  return gamesOf(crew).some((game) => !game?.isFriendly);
}

// The bodies of the requests under `/api/events`.
import { FORMATS, TIE_BREAKS } from '@sandtable/tournament';
import { z } from 'zod';
import { CAMPAIGN_LIMITS } from './campaigns.ts';
import { id, typed } from './fields.ts';
import { LIMITS } from './limits.ts';
import { joinBody, newGameBody } from './requests.ts';
import { type Terms, TOURNAMENT_LIMITS } from './tournaments.ts';

const game = newGameBody.shape;
/** The event's maker needs none. */
const secret = z.string().max(200).optional();
const entrantName = typed(LIMITS.nameLength).min(1, 'it must not be empty');

const points = z.number().min(0).max(TOURNAMENT_LIMITS.points).multipleOf(0.5);

const scoring = z
  .strictObject({
    win: points,
    draw: points,
    loss: points,
    addsScore: z.boolean(),
    tieBreaks: z
      .array(z.enum(TIE_BREAKS))
      .refine((list) => new Set(list).size === list.length, 'each may be listed only once')
      .readonly(),
  })
  .partial();

const terms = z.strictObject({
  name: typed(TOURNAMENT_LIMITS.nameLength).min(1, 'it must not be empty'),
  description: z
    .string()
    .overwrite((text) =>
      text
        .replace(/\r\n?/g, '\n')
        .replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, ' ')
        .trim(),
    )
    .max(TOURNAMENT_LIMITS.descriptionLength),
  format: z.enum(FORMATS),
  cut: z.literal([0, 2, 4, 8, 16, 32, 64], { error: 'it must be 0, 2, 4, 8, 16, 32 or 64' }) as z.ZodType<
    number,
    number
  >,
  scoring,
  forceSize: z.int().min(0).max(TOURNAMENT_LIMITS.forceSize),
  clockMinutes: game.clockMinutes.unwrap(),
  clockDays: game.clockDays.unwrap(),
  outOfTime: z.enum(['lose', 'dice-down']),
  delaySeconds: game.delaySeconds.unwrap(),
  roundMinutes: z.number().min(0).max(TOURNAMENT_LIMITS.roundMinutes),
  paceMs: game.paceMs,
  isSignUpOpen: z.boolean(),
  needsCheckIn: z.boolean(),
  reviewsLists: z.boolean(),
  public: z.boolean(),
} satisfies Record<keyof Terms, z.ZodType>);

export type TermsChange = Partial<z.infer<typeof terms>>;

const planTerms = { hidden: z.boolean().optional(), inCut: z.boolean().optional() };

const roundPlan = z.union(
  [
    id,
    z.strictObject({ scenario: game.scenario, layout: game.layout, settings: game.settings, ...planTerms }),
    z.strictObject({ keep: z.int().nonnegative(), ...planTerms }),
  ],
  { error: 'it must be a scenario’s id, or { scenario, layout?, settings?, hidden?, inCut? }' },
);

/** `keep` is the index of a plan that the event already has. */
export type RoundPlanRequest = z.infer<typeof roundPlan>;

const scenarios = z
  .array(roundPlan)
  .min(1, 'it needs at least one scenario')
  .max(TOURNAMENT_LIMITS.rounds)
  .readonly();
/** A data URL. Null is none. */
const logo = z.string().nullable().optional();

const campaignTerms = {
  rounds: z.int().min(1).max(CAMPAIGN_LIMITS.rounds).optional(),
  challenges: z.boolean().optional(),
};

/** The maker enters with this crew, against rivals that the tactician leads. */
const solo = z.strictObject({
  name: entrantName.optional(),
  force: game.force.unwrap(),
  rivals: z.int().min(1).max(CAMPAIGN_LIMITS.rivals).optional(),
});

// Strict, since a misspelt `hidden` or delay that was ignored would show what was meant to wait.
export const newTournamentBody = terms.partial().extend({
  name: terms.shape.name,
  format: terms.shape.format,
  /** A campaign takes `rounds` in their place. */
  scenarios: scenarios.optional(),
  ...campaignTerms,
  solo: solo.optional(),
  logo,
  secret: joinBody.shape.secret,
});
export type NewTournament = z.infer<typeof newTournamentBody>;

export const termsBody = terms.partial().extend({
  secret,
  scenarios: scenarios.optional(),
  ...campaignTerms,
  logo,
  /** Moves the present round's. */
  deadline: z.int().positive().nullable().optional(),
});
export type TermsRequest = Omit<z.infer<typeof termsBody>, 'secret'>;

export const organiserBody = z.object({ secret });

export const botBody = z.strictObject({ secret, name: entrantName.optional(), bot: id });

export const entrantActionBody = z.discriminatedUnion('action', [
  // With no `system`, these are for all the entrant's lists.
  z.strictObject({
    secret,
    action: z.enum(['accept', 'send-back']),
    system: id.optional(),
    note: typed(TOURNAMENT_LIMITS.noteLength).optional(),
    /** That of the list which was read. The request is refused if it has been replaced since. */
    version: z.string().max(200).optional(),
  }),
  z.strictObject({ secret, action: z.enum(['check-in', 'spare']), on: z.boolean().optional() }),
  z.strictObject({ secret, action: z.literal('rename'), name: entrantName }),
  z.strictObject({ secret, action: z.enum(['drop', 'reinstate', 'remove']) }),
]);
export type EntrantAction = z.infer<typeof entrantActionBody>;

export const draftBody = z.strictObject({
  secret,
  swap: z.tuple([id, id]).readonly().optional(),
  discard: z.boolean().optional(),
});
export type DraftRequest = Omit<z.infer<typeof draftBody>, 'secret'>;

export const roundBody = z.object({ secret, round: z.int().positive().optional() });

export const entryBody = z.strictObject({
  name: entrantName.optional(),
  list: z.strictObject({ system: id, force: game.force.unwrap() }).optional(),
  checkIn: z.boolean().optional(),
  /** False rejoins. */
  dropOut: z.boolean().optional(),
});
export type EntryRequest = z.infer<typeof entryBody>;

export const crewAnswerBody = z.strictObject({
  turn: z.int().nonnegative(),
  choice: z.string().max(200),
  name: z.string().max(200).optional(),
});

/** `game` is the table's, so that a late answer cannot reach the next table. */
export const preparationBody = crewAnswerBody.extend({ game: id });

export const crewChallengeBody = z.strictObject({
  action: z.enum(['offer', 'withdraw', 'accept', 'decline']),
  /** The other crew's. */
  entrant: id,
});
export type CrewChallenge = z.infer<typeof crewChallengeBody>;

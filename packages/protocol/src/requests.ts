import { CORRECTION_LIMITS, type Correction, type UncheckedCommand } from '@sandtable/engine';
import { z } from 'zod';
import { editRequest } from './edit-request.ts';
import { id, point, revision, typed } from './fields.ts';
import { ITEM_KEY } from './library.ts';
import { GAME_ID, LIMITS } from './limits.ts';
import type { SavedForce } from './stories.ts';

const MINUTES_IN_A_DAY = 24 * 60;
const MIN_PACE_MS = 20;
const MAX_PACE_MS = 60 * 60 * 1000;

const secret = z.string().max(200);
const name = typed(LIMITS.nameLength).optional();
export const chatText = typed(LIMITS.chatLength).min(1);
/** The id of one that ships, or the file of one's own as JSON, which its system will read. */
const NOT_A_SETTING = 'it must be true, false, or a whole number from 0 up';
const settings = z
  .record(id, z.union([z.boolean(), z.int().nonnegative(NOT_A_SETTING)], { error: NOT_A_SETTING }))
  .optional();
const choice = z.union([id, z.custom<object>((value) => typeof value === 'object' && value !== null)], {
  error: 'it must be an id, or a file as a JSON object',
});

const savedForce = z
  .strictObject({
    key: z.string().regex(ITEM_KEY, 'it must be the key of an item'),
    timezoneOffset: z.int().min(-MINUTES_IN_A_DAY).max(MINUTES_IN_A_DAY).optional(),
  })
  .optional() satisfies z.ZodType<SavedForce | undefined>;

const route = z.array(point).max(LIMITS.routePoints).readonly();
/** A pointer's position, which need not be in whole lengths. */
const spot = z.object({ x: z.number(), y: z.number() });

const command = z.object({
  offer: id,
  target: id.optional(),
  point: point.optional(),
  facing: z.int32().optional(),
  drill: z
    .array(z.object({ kind: z.enum(['ahead', 'right', 'pivot']), by: z.int32() }))
    .max(LIMITS.routePoints)
    .readonly()
    .optional(),
  route: route.optional(),
  routes: z.array(route).max(LIMITS.groupMembers).readonly().optional(),
  options: z.array(id).max(64).readonly().optional(),
}) satisfies z.ZodType<UncheckedCommand>;

const ghost = z.object({
  piece: id,
  route: z
    .array(spot)
    .max(LIMITS.routePoints + 1)
    .readonly(),
  facing: z.int32().optional(),
  legal: z.boolean(),
});

export const pointerMessage = z.object({
  cursor: spot.optional(),
  ghost: ghost.optional(),
  /** The members of a group that is being moved. */
  group: z.array(ghost).max(LIMITS.groupMembers).readonly().optional(),
  /** Pieces of an open table that go the same way as `ghost`, keeping their places beside it. */
  carried: z.array(id).max(LIMITS.carriedPieces).readonly().optional(),
  ruler: z.object({ from: spot, to: spot }).optional(),
  ping: spot.optional(),
});

/** What a player is doing with the pointer. Each replaces the last, and none is stored. */
export type SharedPointer = Readonly<z.infer<typeof pointerMessage>>;

const clockChoices = {
  clockMinutes: z.number().min(0).max(LIMITS.clockMinutes).optional(),
  clockDays: z.number().min(0).max(LIMITS.clockDays).optional(),
  outOfTime: z.enum(['lose', 'dice-down']).optional(),
};

export const correction = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('move'), piece: id, at: point, facing: z.int32().optional() }),
  z.object({ kind: z.literal('counter'), piece: id, counter: id, value: z.int32() }),
  z.object({ kind: z.literal('stat'), piece: id, stat: id, value: z.int32() }),
  z.object({ kind: z.literal('remove'), piece: id, isCasualty: z.boolean() }),
  z.object({
    kind: z.literal('add'),
    piece: id,
    seat: z.literal([0, 1]),
    at: point,
    facing: z.int32().optional(),
  }),
  z.object({
    kind: z.literal('roll'),
    piece: id,
    roll: id,
    dice: z.int32().default(0),
    modifier: z.int32().default(0),
    reason: typed(CORRECTION_LIMITS.reason).default(''),
  }),
  z.object({ kind: z.literal('allow'), command }),
  z.object({ kind: z.literal('score'), seat: z.literal([0, 1]), points: z.int32() }),
]) satisfies z.ZodType<Correction>;

const proposalRequest = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('takeback') }),
  z.object({ kind: z.literal('correction'), correction }),
  z.object({ kind: z.literal('result'), winner: z.literal([0, 1]).nullable() }),
  z.object({ kind: z.enum(['draw', 'pause', 'resume']) }),
]);

/** What a player can ask their opponent to agree to. */
export type ProposalRequest = z.infer<typeof proposalRequest>;

/** What a player can claim without their opponent's agreement, once they have waited long enough. */
const claim = z.enum(['win', 'draw', 'resume']);

export const askMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('command'), revision, command }),
  z.object({ type: z.literal('undo'), revision }),
  z.object({ type: z.literal('edit'), edit: editRequest }),
  z.object({ type: z.literal('hint'), revision }),
  z.object({ type: z.literal('recap'), after: revision }),
  z.object({ type: z.literal('concede') }),
  z.object({ type: z.literal('propose'), revision, request: proposalRequest }),
  z.object({ type: z.literal('answer'), proposal: id, agrees: z.boolean() }),
  z.object({ type: z.literal('object'), undoes: revision }),
  z.object({ type: z.literal('claim'), revision, claim }),
  z.object({ type: z.literal('see-notice') }),
  z.object({ type: z.literal('withdraw-notice') }),
  z.object({ type: z.literal('rematch'), share: secret.optional(), accepts: id.optional() }),
  z.object({ type: z.literal('withdraw-rematch') }),
  z.object({ type: z.literal('fast-forward'), on: z.boolean() }),
  z.object({ type: z.literal('chat'), text: chatText, conversation: id.optional() }),
  z.object({
    type: z.literal('choose'),
    name,
    force: id.optional(),
    layout: id.optional(),
    ...clockChoices,
    location: name,
    settings,
    trusts: z.boolean().optional(),
  }),
  z.object({ type: z.literal('admit'), applicant: id, agrees: z.boolean() }),
  z.object({ type: z.literal('renew-invitation') }),
  z.object({ type: z.literal('arrive'), share: secret.optional() }),
]);

/** What a player can ask of the room. */
export type Ask = z.infer<typeof askMessage>;

const audienceChoices = {
  delaySeconds: z.number().min(0).max(LIMITS.delaySeconds).optional(),
  public: z.boolean().optional(),
};

// Strict, since a misspelt delay that was ignored would show a game live to those who were meant to wait.
export const newGameBody = z.strictObject({
  scenario: choice,
  seats: z.array(id).optional(),
  paceMs: z.int().min(MIN_PACE_MS).max(MAX_PACE_MS).optional(),
  ...audienceChoices,
  name,
  force: choice.optional(),
  savedForce,
  rival: choice.optional(),
  settings,
  layout: choice.optional(),
  location: name,
  ...clockChoices,
  commitment: secret.optional(),
  share: secret.optional(),
});

/** A secret that the caller has made, so that they still have it if the answer is lost. */
const offeredSecret = z
  .string()
  .regex(/^[\w-]{22,200}$/, 'it must be 22 to 200 letters, digits, hyphens or underscores')
  .optional();

export const seatLinkBody = z.object({ secret, newSecret: offeredSecret });

export const joinBody = z.object({
  invitation: secret,
  secret: offeredSecret,
  name,
  force: choice.optional(),
  savedForce,
  share: secret.optional(),
  edition: revision.optional(),
  trusts: z.boolean().optional(),
  connect: z.boolean().optional(),
});

export const conversationBody = z.strictObject({
  invitation: secret,
  secret: offeredSecret.unwrap(),
  name,
  text: chatText.optional(),
});

export const choicesBody = z.strictObject({
  secret,
  force: choice.optional(),
  savedForce,
  layout: choice.optional(),
});

export const storyBody = z.strictObject({ secret, savedForce, told: z.array(id).optional() });

export const applicationBody = z.strictObject({ secret, withdraw: z.boolean().optional() });

export const connectBody = z.object({ secret });

export const audienceBody = z.strictObject({
  secret,
  ...audienceChoices,
  chat: z.boolean().optional(),
  mute: id.optional(),
  unmuteAll: z.boolean().optional(),
});

/** What the host can decide about the audience. */
export type AudienceRequest = Omit<z.infer<typeof audienceBody>, 'secret'>;

export const replaysBody = z.object({ games: z.array(z.string().regex(GAME_ID)).max(LIMITS.replaysAsked) });

export const historyQuery = z.object({ after: z.coerce.number().int().nonnegative().default(0) });

export const admissionBody = z.object({
  game: id,
  overlay: z.boolean().optional(),
  /** To get a long snapshot as `packed-snapshot`. */
  packs: z.boolean().optional(),
  /** Any text that a browser keeps, to be known by in the chat. */
  token: secret.optional(),
  /** The secrets that the browser has for this game, in case one is the host's. */
  secrets: z.array(secret).max(8).optional(),
  /** The secret of the channel to cast on, and the name of the one to follow. */
  caster: secret.optional(),
  follows: id.optional(),
  /** It follows only as a preview, so the caster is not told that they are on air. */
  preview: z.boolean().optional(),
});

/** What a viewer sends on connecting. */
export type AudienceAuth = z.infer<typeof admissionBody>;

export const viewerLine = z.object({ name: typed(LIMITS.nameLength), text: chatText });

const span = z.int32().positive();

const drawing = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('arrow'), from: point, to: point }),
  z.object({ kind: z.literal('ring'), centre: point, radius: span }),
]);

export type Drawing = Readonly<z.infer<typeof drawing>>;

export const castMessage = z.object({
  /** The part of the table that is in their view. Its width and depth lie along their screen. */
  view: z.object({ centre: point, width: span, depth: span }),
  /** How far they have turned the table, clockwise. */
  quarterTurns: z.int().min(0).max(3).optional(),
  drawings: z.array(drawing).max(LIMITS.drawings).readonly(),
  /** The revision that they have gone back to. Null when they are live. */
  moment: revision.nullable(),
  /** Whether they have put a finished game's result away, to show its last position. */
  hidesResult: z.boolean().optional(),
});

/** What a caster is showing. Each replaces the last, and none is stored. */
export type Cast = Readonly<z.infer<typeof castMessage>>;

/** The first thing wrong with a message, in a sentence without its full stop. */
export function describeProblem({ issues: [issue] }: z.ZodError): string {
  const place = issue?.path.length ? `“${issue.path.join('.')}”` : 'The request';
  return `${place} is not valid (${issue?.message})`;
}

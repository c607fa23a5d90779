// The bodies of a judge's requests, and of a player's call for the judge.
import type { TableResult } from '@sandtable/tournament';
import { z } from 'zod';
import { id, revision, typed } from './fields.ts';
import { JUDGE_LIMITS } from './judge.ts';
import { chatText, connectBody, correction } from './requests.ts';
import { TOURNAMENT_LIMITS } from './tournaments.ts';

const seat = z.literal([0, 1]);
const seats = z.literal([0, 1, 'both']);
const note = typed(TOURNAMENT_LIMITS.noteLength).default('');
const points = z.int().min(-JUDGE_LIMITS.points).max(JUDGE_LIMITS.points);

const result = z
  .strictObject({
    winner: seat.nullable(),
    ending: z.enum(['played', 'forfeit', 'no-show']).default('played'),
    score: z.tuple([points, points]).readonly().default([0, 0]),
    destroyed: z.tuple([points.nonnegative(), points.nonnegative()]).readonly().default([0, 0]),
  })
  .refine(
    ({ winner, ending }) => winner !== null || ending !== 'forfeit',
    'a forfeit must have a winner',
  ) satisfies z.ZodType<TableResult>;

/** The event's maker needs no secret. */
const judgeBody = z.object({ secret: connectBody.shape.secret.optional() });

const ruling = z.strictObject({ ...judgeBody.shape, id: id.min(1), reason: note });

export const resultBody = ruling.extend({ result });

export const rulingBody = z.discriminatedUnion('kind', [
  ruling.extend({ kind: z.enum(['start', 'pause', 'resume', 'call-time', 'undo-amendment']) }),
  ruling.extend({
    kind: z.literal('time'),
    seat: seats,
    seconds: z.int().min(-JUDGE_LIMITS.seconds).max(JUDGE_LIMITS.seconds).refine(Boolean, 'it must not be 0'),
  }),
  ruling.extend({ kind: z.literal('correction'), revision, correction }),
  ruling.extend({ kind: z.literal('takeback'), revision }),
  ruling.extend({ kind: z.literal('no-show'), seat: seats }),
  ruling.extend({ kind: z.literal('award'), winner: seat.nullable() }),
  resultBody.extend({ kind: z.literal('amend') }),
]);

export type RulingBody = z.infer<typeof rulingBody>;

export const judgeLineBody = judgeBody.extend({ text: chatText });

export const callAnswerBody = judgeBody.extend({ seat });

export const judgeCallBody = z.strictObject({
  ...connectBody.shape,
  text: note,
  withdraw: z.boolean().optional(),
});

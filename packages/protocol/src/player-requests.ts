import { z } from 'zod';
import { id, typed } from './fields.ts';
import { LIMITS } from './limits.ts';

export const playerBody = z.object({ name: typed(LIMITS.nameLength).optional() });

export const ownGamesQuery = z.object({
  finished: z.stringbool().optional(),
  offset: z.coerce.number().int().nonnegative().default(0),
  limit: z.coerce.number().int().positive().max(LIMITS.ownGames).default(LIMITS.ownGames),
});

export const claimsBody = z.object({
  seats: z.array(z.object({ game: id, secret: z.string().max(200) })).max(LIMITS.claims),
});

export const linkBody = z.object({ secret: z.string().max(200), merge: z.boolean().optional() });

/** The player's own id, so that a page which was left open cannot delete the player that its browser has since become. */
export const deletionBody = z.object({ id });

/** What a browser's `PushSubscription` gives as JSON. The keys are in base64url, with or without padding. */
export const subscriptionBody = z.object({
  endpoint: z
    .string()
    .max(2000)
    .regex(/^[!-~]+$/, 'it must be a URL'),
  keys: z.object({
    p256dh: z.string().regex(/^B[\w-]{86}=?$/, 'it must be an uncompressed point, in base64url'),
    auth: z.string().regex(/^[\w-]{22}(==)?$/, 'it must be 16 bytes, in base64url'),
  }),
});

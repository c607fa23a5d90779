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

import { setTimeout as sleep } from 'node:timers/promises';
import type { MatchView } from '@sandtable/protocol';
import type { Request, RequestHandler } from 'express';
import { rateLimit } from 'express-rate-limit';
import { Broadcast } from '../games/broadcast.ts';
import type { Games } from '../games/games.ts';
import type { ClientOf } from '../limits/clients.ts';

export const READS_IN_A_MINUTE = 30;
/** A page does not wait longer than this for its preview. */
const PREVIEW_TIMEOUT_MS = 1000;

/** Reads a game without loading it, so no bot wakes, nothing stays in memory, and any server of a cluster can do it. */
async function storedView(games: Games, id: string): Promise<MatchView | undefined> {
  const stored = await games.storage.load(id);
  if (!stored) return undefined;
  const broadcast = new Broadcast(stored, { connections: [0, 0], viewers: 0, outages: [] }, () => {});
  broadcast.stop();
  return broadcast.view;
}

async function airedView(games: Games, id: string): Promise<MatchView | undefined> {
  return games.has(id) ? (await games.find(id))?.broadcast.view : storedView(games, id);
}

function idOf({ params }: Request): string {
  return String(params.id);
}

/**
 * Puts the game of a page's address in `locals.match`, as far as it has aired. The page matters more than its preview,
 * so a game that is slow, damaged or beyond the client's rate limit is left out, and nothing is refused.
 */
export function loadForLinkPreview(games: Games, clientOf: ClientOf): RequestHandler[] {
  const limiter = rateLimit({
    limit: READS_IN_A_MINUTE,
    windowMs: 60_000,
    keyGenerator: clientOf,
    skip: (request) => games.has(idOf(request)),
    legacyHeaders: false,
    handler(_request, { locals }, next) {
      locals.isOverLimit = true;
      next();
    },
  });
  const loadMatch: RequestHandler = async (request, { locals }, next) => {
    if (!locals.isOverLimit) {
      const view = airedView(games, idOf(request)).catch(() => undefined);
      locals.match = await Promise.race([view, sleep(PREVIEW_TIMEOUT_MS, undefined, { ref: false })]);
    }
    next();
  };
  return [limiter, loadMatch];
}

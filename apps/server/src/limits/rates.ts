import { LIMITS } from '@sandtable/protocol';
import type { RequestHandler } from 'express';
import { type Options, rateLimit } from 'express-rate-limit';
import { HttpError } from '../common/http-error.ts';
import { metrics } from '../operator/metrics.ts';
import { Allowance } from './allowance.ts';
import type { ClientLimits, ClientOf } from './clients.ts';

const MINUTE_MS = 60_000;
const FILE_FIELDS = ['scenario', 'layout', 'force', 'rival'];

function rate(name: string, message: string, options: Partial<Options>): RequestHandler {
  return rateLimit({
    ...options,
    standardHeaders: true,
    legacyHeaders: false,
    handler(_request, _response, next) {
      metrics.limited.inc({ limit: name });
      next(new HttpError(429, message));
    },
  });
}

export function requestRate(clientOf: ClientOf, { requestsInAMinute: limit }: ClientLimits): RequestHandler {
  const message = `Your address has made ${limit} requests in a minute. Wait a little`;
  return rate('requests', message, { limit, windowMs: MINUTE_MS, keyGenerator: clientOf });
}

/** A request that makes no game does not count. */
export function gameRate(clientOf: ClientOf, { gamesInAnHour: limit }: ClientLimits): RequestHandler {
  const message = `Your address has created ${limit} games in an hour. Try again later`;
  const options = { limit, windowMs: 60 * MINUTE_MS, keyGenerator: clientOf, skipFailedRequests: true };
  return rate('games', message, options);
}

export function challengeRate(
  clientOf: ClientOf,
  { challengesInAnHour: limit }: ClientLimits,
): RequestHandler {
  const message = `Your address has posted ${limit} challenges in an hour. Try again later`;
  const options = { limit, windowMs: 60 * MINUTE_MS, keyGenerator: clientOf, skipFailedRequests: true };
  return rate('challenges', message, options);
}

export function eventRate(clientOf: ClientOf, { eventsInAnHour: limit }: ClientLimits): RequestHandler {
  const message = `Your address has made ${limit} events in an hour. Try again later`;
  const options = { limit, windowMs: 60 * MINUTE_MS, keyGenerator: clientOf, skipFailedRequests: true };
  return rate('events', message, options);
}

export function entryRate(clientOf: ClientOf, { entriesInAMinute: limit }: ClientLimits): RequestHandler {
  const message = `Your address has made or changed ${limit} entries to events in a minute. Wait a little`;
  return rate('entries', message, { limit, windowMs: MINUTE_MS, keyGenerator: clientOf });
}

export function roundFiles(clientOf: ClientOf, { roundFilesInAnHour: limit }: ClientLimits): Allowance {
  const message = `Your address has sent its own scenarios or tables for ${limit} rounds in an hour. Try again later`;
  return new Allowance('round-files', limit, message, clientOf);
}

/** A request that only reads a lobby's chat does not count. */
export function lineRate(clientOf: ClientOf, { linesInAMinute: limit }: ClientLimits): RequestHandler {
  const message = `Your address has sent ${limit} lines to lobbies in a minute. Wait a little`;
  const skip: Options['skip'] = ({ body }) => body?.text === undefined;
  return rate('lines', message, { limit, windowMs: MINUTE_MS, keyGenerator: clientOf, skip });
}

export function newPlayers(clientOf: ClientOf, { playersInAnHour: limit }: ClientLimits): Allowance {
  const message = `Your address has made ${limit} players in an hour, so nothing can be saved for a new one yet. You can still play by a link`;
  return new Allowance('players', limit, message, clientOf);
}

export function wrongLinks(clientOf: ClientOf, { wrongLinksInAnHour: limit }: ClientLimits): Allowance {
  const message = `Your address has tried ${limit} links that do not work in an hour. Try again later`;
  return new Allowance('links', limit, message, clientOf);
}

export function downloads(clientOf: ClientOf, { downloadsInAnHour: limit }: ClientLimits): Allowance {
  const message = `Your address has downloaded a player’s data ${limit} times in an hour. Try again later`;
  return new Allowance('downloads', limit, message, clientOf);
}

/** Counts the large bodies, which are pictures, before they are read. One that does not say its length may be large. */
export function uploadRate(clientOf: ClientOf, { uploadsInAnHour: limit }: ClientLimits): RequestHandler {
  const message = `Your address has sent pictures ${limit} times in an hour. Try again later`;
  const skip: Options['skip'] = ({ headers }) =>
    !headers['transfer-encoding'] && Number(headers['content-length'] ?? 0) <= LIMITS.messageBytes;
  return rate('uploads', message, { limit, windowMs: 60 * MINUTE_MS, keyGenerator: clientOf, skip });
}

/** Counts the requests that bring a file, which is costly to check whether or not it passes. */
export function fileRate(clientOf: ClientOf, { filesInAMinute: limit }: ClientLimits): RequestHandler {
  const message = `Your address has sent forces, tables or scenarios ${limit} times in a minute. Wait a little`;
  const skip: Options['skip'] = ({ body }) =>
    ![body?.list?.force, ...FILE_FIELDS.map((field) => body?.[field])].some(
      (value) => typeof value === 'object',
    );
  return rate('files', message, { limit, windowMs: MINUTE_MS, keyGenerator: clientOf, skip });
}

import type { RequestHandler } from 'express';
import { type Options, rateLimit } from 'express-rate-limit';
import { HttpError } from '../http/errors.ts';
import { metrics } from '../operator/metrics.ts';
import type { ClientLimits, ClientOf } from './clients.ts';

const MINUTE_MS = 60_000;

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

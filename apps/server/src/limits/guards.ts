import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import type { Storage } from '../storage/storage.ts';
import { undecidedGames } from '../storage/tournament-games.ts';
import type { Allowance } from './allowance.ts';
import { BotGames } from './bot-games.ts';
import {
  CLIENT_LIMITS,
  type ClientLimits,
  type ClientOf,
  clientsBehind,
  DEFAULT_PROXIES,
} from './clients.ts';
import { Connections } from './connections.ts';
import {
  challengeRate,
  downloads,
  entryRate,
  eventRate,
  fileRate,
  gameRate,
  lineRate,
  newPlayers,
  requestRate,
  roundFiles,
  uploadRate,
  wrongLinks,
} from './rates.ts';
import { SavedBytes } from './saved-bytes.ts';

export interface GuardOptions {
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: readonly string[];
  readonly limits?: Partial<ClientLimits>;
}

/** What keeps one client from using up the server. Each process counts for itself. */
export interface Guards {
  readonly limits: ClientLimits;
  readonly clientOf: ClientOf;
  readonly requestRate: RequestHandler;
  readonly gameRate: RequestHandler;
  readonly uploadRate: RequestHandler;
  readonly fileRate: RequestHandler;
  readonly challengeRate: RequestHandler;
  readonly lineRate: RequestHandler;
  readonly eventRate: RequestHandler;
  readonly entryRate: RequestHandler;
  readonly roundFiles: Allowance;
  readonly newPlayers: Allowance;
  readonly savedBytes: SavedBytes;
  readonly wrongLinks: Allowance;
  readonly downloads: Allowance;
  readonly connections: Connections;
  readonly botGames: BotGames;
  readonly eventBotGames: BotGames;
}

/** `namedByPeer` gives the client of a request that another server of the cluster has passed on. */
export function createGuards(
  storage: Storage,
  options: GuardOptions,
  namedByPeer?: (request: IncomingMessage) => string | undefined,
): Guards {
  const limits = { ...CLIENT_LIMITS, ...options.limits };
  const behindProxies = clientsBehind(options.trustProxy ?? DEFAULT_PROXIES);
  const clientOf: ClientOf = (request) => namedByPeer?.(request) ?? behindProxies(request);
  return {
    limits,
    clientOf,
    requestRate: requestRate(clientOf, limits),
    gameRate: gameRate(clientOf, limits),
    uploadRate: uploadRate(clientOf, limits),
    fileRate: fileRate(clientOf, limits),
    challengeRate: challengeRate(clientOf, limits),
    lineRate: lineRate(clientOf, limits),
    eventRate: eventRate(clientOf, limits),
    entryRate: entryRate(clientOf, limits),
    roundFiles: roundFiles(clientOf, limits),
    newPlayers: newPlayers(clientOf, limits),
    savedBytes: new SavedBytes(clientOf, limits),
    wrongLinks: wrongLinks(clientOf, limits),
    downloads: downloads(clientOf, limits),
    connections: new Connections(clientOf, limits),
    botGames: new BotGames(() => storage.waking(), {
      ofOneClient: limits.botGames,
      ofAll: limits.allBotGames,
    }),
    eventBotGames: new BotGames(() => undecidedGames(storage.db), {
      ofOneClient: limits.eventBotGames,
      ofAll: limits.allEventBotGames,
    }),
  };
}

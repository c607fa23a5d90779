import type { IncomingMessage } from 'node:http';
import { LIMITS } from '@sandtable/protocol';
import { ipKeyGenerator } from 'express-rate-limit';
import proxyAddr from 'proxy-addr';

/** The most that one client may have. A school or a club shares one address, so each is generous. */
export const CLIENT_LIMITS = {
  requestsInAMinute: 12_000,
  gamesInAnHour: 600,
  playersInAnHour: 600,
  challengesInAnHour: 60,
  eventsInAnHour: 60,
  /** Signing up for events, and each later change to an entry. */
  entriesInAMinute: 1200,
  /** Events' rounds that have a scenario or a table of the organiser's own. */
  roundFilesInAnHour: 600,
  /** From would-be guests, to the hosts of lobbies. */
  linesInAMinute: 60,
  wrongLinksInAnHour: 100,
  downloadsInAnHour: 60,
  uploadsInAnHour: 300,
  savedMegabytesInAnHour: 1000,
  filesInAMinute: 60,
  connections: 2500,
  botGames: 100,
  /** In events, whose largest round is 150. They are counted apart from the others. */
  eventBotGames: 200,
  /** These three are for one seat, over all its connections. Requests and pointer updates are counted apart. */
  messagesInTenSeconds: LIMITS.messagesInTenSeconds as number,
  /** Requests that need the game's whole history, such as a takeback. */
  historyReadsInTenSeconds: 20,
  /** Each new connection is sent the whole log. */
  connectsInTenSeconds: 100,
  /** These three are for all clients together. */
  allConnections: 20_000,
  allBotGames: 500,
  allEventBotGames: 600,
};

export type ClientLimits = Readonly<typeof CLIENT_LIMITS>;

export function scaledLimits(scale: number): ClientLimits {
  const scaled = Object.entries(CLIENT_LIMITS).map(([name, most]) => [name, most * scale]);
  return Object.fromEntries(scaled);
}

export const DEFAULT_PROXIES: readonly string[] = ['loopback'];

/** Who sent a request, for counting. */
export type ClientOf = (request: IncomingMessage) => string;

/**
 * A client is an IPv4 address, or the IPv6 network that one subscriber is given. `X-Forwarded-For` is believed only
 * as far back as it was written by the `proxies`. Throws if one of those is no address or range.
 */
export function clientsBehind(proxies: readonly string[]): ClientOf {
  const trust = proxyAddr.compile([...proxies]);
  return (request) => ipKeyGenerator(proxyAddr(request, trust) ?? '');
}

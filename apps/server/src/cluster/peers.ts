import { setTimeout } from 'node:timers/promises';
import { matchMaker } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import type { GameSummary } from '@sandtable/protocol';
import { createAdapter } from '@socket.io/redis-adapter';
import type { Audience } from '../audience/audience.ts';
import type { Games } from '../games/games.ts';
import { type Readings, readingsHere } from '../games/progress.ts';
import type { Seeds } from '../games/seeds.ts';
import { publicGames } from '../http/summaries.ts';
import type { Directory } from '../rooms/rooms.ts';
import type { Peer } from '../storage/leases.ts';
import { answersTo, type ClusterBus } from './bus.ts';
import type { Membership } from './membership.ts';
import type { RedisPair } from './redis.ts';
import { Relay } from './relay.ts';
import { RemoteViewers } from './remote-viewers.ts';
import { sharedSeeds } from './shared-seeds.ts';

/** How long one server waits for another, or a stopping server for Redis. */
const PEER_TIMEOUT_MS = 2000;

/** In place of MessagePack, so that a viewer gets the same text whichever server they are connected to. */
const AS_JSON = { encode: JSON.stringify, decode: (bytes: Buffer): unknown => JSON.parse(bytes.toString()) };

/** This server's communication with the other servers, through Redis. */
export class Peers {
  readonly seeds: Seeds;
  private presence: RedisPresence | undefined;
  private bus: ClusterBus | undefined;
  private viewers: readonly (Relay | RemoteViewers)[] = [];

  constructor(private readonly redis: RedisPair) {
    this.seeds = sharedSeeds(redis.commands);
  }

  attach(games: Games, audience: Audience, membership: Membership): void {
    const { commands, subscriber } = this.redis;
    audience.feed.adapter(
      createAdapter(commands, subscriber, { requestsTimeout: PEER_TIMEOUT_MS, parser: AS_JSON }),
    );
    const bus = audience.feed as unknown as ClusterBus;
    const relay = new Relay(bus, membership);
    audience.relay = (viewer, holder) => relay.add(viewer, holder);
    this.bus = bus;
    this.viewers = [relay, new RemoteViewers(bus, audience, membership)];
    bus.on('list', (answer) => publicGames(games).then(answer, () => answer([])));
    bus.on('readings', (ids, answer) => answer(readingsHere(games, ids)));
    bus.on('revoke', (done) => {
      // After a failure, the next poll does it.
      const answer = (): void => done(null);
      games.revocations.enforceHere().then(answer, answer);
    });
    // Redis keeps nothing for a subscriber that was away, so some viewer may have missed a revision.
    for (const client of [commands, subscriber]) client.on('close', () => membership.lapse());
  }

  /** Where Colyseus lists this server's rooms, which the others reach at `address`. */
  directory(address: string): Directory {
    this.presence = new RedisPresence(this.redis.commands);
    return { presence: this.presence, driver: new RedisDriver(this.redis.commands), address };
  }

  /** The public games that the other servers hold. */
  async listed(): Promise<GameSummary[]> {
    return this.bus ? (await answersTo(this.bus.serverSideEmitWithAck('list'))).flat() : [];
  }

  async readingsOf(ids: readonly string[]): Promise<Readings[]> {
    return this.bus ? (await answersTo(this.bus.serverSideEmitWithAck('readings', ids))).flat() : [];
  }

  async revoke(): Promise<void> {
    if (this.bus) await answersTo(this.bus.serverSideEmitWithAck('revoke'));
  }

  /** Waits for as long as Redis is away. */
  async ping(): Promise<void> {
    await Promise.all([this.redis.commands.ping(), this.redis.subscriber.ping()]);
  }

  /** Drops the viewers who depend on a server that has gone. */
  async dropStrandedViewers(live: () => Promise<Peer[]>): Promise<void> {
    // Servers are noted before the query, so that one which joins while it runs is not taken to have gone.
    const gone = new Set(this.viewers.flatMap((side) => side.servers));
    if (gone.size === 0) return;
    for (const { id } of await live()) gone.delete(id);
    for (const side of this.viewers) side.dropViewersOf(gone);
  }

  /** Colyseus's match maker is global, so a process can join a cluster only once. */
  async close(): Promise<void> {
    const { commands, subscriber } = this.redis;
    if (this.presence) {
      await Promise.race([
        matchMaker.gracefullyShutdown(),
        setTimeout(PEER_TIMEOUT_MS, null, { ref: false }),
      ]);
      this.presence.shutdown();
    } else {
      void commands.quit();
    }
    void subscriber.quit();
  }
}

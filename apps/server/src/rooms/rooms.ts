import { randomUUID } from 'node:crypto';
import type { IncomingMessage, Server } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import {
  CloseCode,
  LocalDriver,
  LocalPresence,
  type MatchMakerDriver,
  matchMaker,
  type Presence,
} from '@colyseus/core';
import { setLogger } from '@colyseus/core/Logger';
import { Encoder } from '@colyseus/schema';
import { ROOMS_PATH } from '@sandtable/protocol';
import { WebSocket } from 'ws';
import { HttpError } from '../common/http-error.ts';
import type { Games } from '../games/games.ts';
import type { Connections } from '../limits/connections.ts';
import { warningPrinter } from '../operator/logger.ts';
import { refuseUpgrade } from '../sockets/upgrades.ts';
import type { Identity } from './answer.ts';
import { GameRoom } from './game-room.ts';
import { PlayerTransport } from './transport.ts';

/** `/rooms/<process>/<room>?sessionId=<session>` */
const ROOM_URL = new RegExp(`^${ROOMS_PATH}/([\\w-]+)/([\\w-]+)\\?sessionId=([\\w-]*)`);

export const EXPIRED = new HttpError(410, 'That reservation has been used or has expired. Ask for a new one');

export function isRoomUrl(url: string): boolean {
  return ROOM_URL.test(url);
}

/** Where many servers list their rooms, and the address that this one's are listed under. */
export interface Directory {
  readonly presence: Presence;
  readonly driver: MatchMakerDriver;
  readonly address: string;
}

/** The room that a URL leads to, if it is in another server that shares the directory. */
export function roomElsewhere(url: string): string | undefined {
  const [, processId, roomId] = url.match(ROOM_URL) ?? [];
  // There is no driver until the rooms are open.
  const isShared = matchMaker.driver && !(matchMaker.driver instanceof LocalDriver);
  return isShared && processId !== matchMaker.processId ? roomId : undefined;
}

const CLOSE_TIMEOUT_MS = 1000;

let matchMaking: Promise<void> | undefined;

/** Colyseus's match maker belongs to the process, however many servers come and go in it. */
async function startMatchMaker(directory?: Directory): Promise<void> {
  // Colyseus expects the global, which Node 20 lacks.
  if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });
  // Each room holds two buffers of this size. A larger state is still sent whole, but with a warning and a second pass.
  Encoder.BUFFER_SIZE = 32 * 1024;
  // With no other processes to check on, the checks' timer would only keep this one from ending.
  matchMaker.setHealthChecksEnabled(directory !== undefined);
  const { presence = new LocalPresence(), driver = new LocalDriver(), address } = directory ?? {};
  // A room is made where its game is.
  await matchMaker.setup(presence, driver, address, async () => matchMaker.processId);
  await matchMaker.accept();
}

/**
 * The players' side of the server. Colyseus's own HTTP routes are never mounted, as they let any client of
 * any origin create rooms: the only way in is a reservation that we make after checking a seat's secret.
 */
export class Rooms {
  private readonly name = `game-${randomUUID()}`;
  private readonly rooms = new Map<string, GameRoom>();
  private readonly transport = new PlayerTransport();

  constructor(games: Games) {
    const warn = warningPrinter(games.logger);
    setLogger({ error: warn, warn, info() {}, debug() {}, trace() {} });
    // The handler's options are merged over the joiner's to make those of `onCreate`.
    const handler = matchMaker.defineRoomType(this.name, GameRoom, { games } as never).filterBy(['game']);
    const closeIfDropped = (room: GameRoom): void => {
      if (!games.isCurrent(room.game)) void room.disconnect(CloseCode.SERVER_SHUTDOWN);
    };
    handler.on('create', (room) => {
      this.rooms.set(room.roomId, room);
      closeIfDropped(room);
    });
    handler.on('dispose', (room) => this.rooms.delete(room.roomId));
    games.onDrop(() => this.rooms.forEach(closeIfDropped));
  }

  async open(directory?: Directory): Promise<void> {
    matchMaking ??= startMatchMaker(directory);
    await matchMaking;
  }

  attach(server: Server, connections: Connections): void {
    this.transport.attachToServer(server, {
      filter: (request) => {
        const { url = '', socket } = request;
        if (!isRoomUrl(url) || roomElsewhere(url)) return false;
        const refusal = this.refusalOf(request, connections);
        if (refusal) refuseUpgrade(socket, refusal);
        else connections.count('player', request, socket);
        return !refusal;
      },
    });
  }

  /** If a race ever made two rooms for one game, both would use the same `LiveGame`. */
  async reserve(game: string, identity: Identity): Promise<matchMaker.ISeatReservation> {
    // `publicAddress` is for the other servers. A browser connects to the address that it already knows.
    const { publicAddress: _, ...reservation } = await matchMaker.joinOrCreate(this.name, {
      game,
      ...identity,
    });
    return reservation;
  }

  async close(): Promise<void> {
    this.transport.shutdown();
    const emptied = Promise.all(
      [...this.rooms.values()].map((room) => room.disconnect(CloseCode.SERVER_SHUTDOWN)),
    );
    // A room would wait 15 s for a seat that was reserved and never taken, which is longer than Docker waits.
    await Promise.race([emptied, setTimeout(CLOSE_TIMEOUT_MS, null, { ref: false })]);
  }

  private refusalOf(request: IncomingMessage, connections: Connections): HttpError | undefined {
    const [, , roomId = '', sessionId = ''] = request.url?.match(ROOM_URL) ?? [];
    if (!this.rooms.get(roomId)?.hasReservedSeat(sessionId)) return EXPIRED;
    const limitReached = connections.limitReached('player', request);
    return limitReached ? new HttpError(429, limitReached) : undefined;
  }
}

import { randomUUID } from 'node:crypto';
import type { Server } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { CloseCode, LocalDriver, LocalPresence, matchMaker } from '@colyseus/core';
import { Encoder } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LIMITS, ROOMS_PATH } from '@sandtable/protocol';
import { WebSocket } from 'ws';
import type { Games } from '../games/games.ts';
import type { Connections } from '../limits/connections.ts';
import type { Asker } from './answer.ts';
import { GameRoom } from './game-room.ts';

/** `/rooms/<process>/<room>?sessionId=…`. Every other upgrade is left to Socket.IO, which ends strays. */
const ROOM_URL = new RegExp(`^${ROOMS_PATH}/[\\w-]+/[\\w-]+\\?sessionId=`);

const FAREWELL_MS = 1000;

let matchMaking: Promise<void> | undefined;

/** Colyseus's match maker belongs to the process, however many servers come and go in it. */
async function startMatchMaker(): Promise<void> {
  // Colyseus expects the global, which Node 20 lacks.
  if (!('WebSocket' in globalThis)) Object.assign(globalThis, { WebSocket });
  // A larger state would still be sent whole, but with a warning and a second pass for each joiner.
  Encoder.BUFFER_SIZE = 64 * 1024;
  // There are no other processes to check on, and the checks' timer would keep this one from ending.
  matchMaker.setHealthChecksEnabled(false);
  await matchMaker.setup(new LocalPresence(), new LocalDriver());
  await matchMaker.accept();
}

/**
 * The players' side of the server. Colyseus's own HTTP routes are never mounted, as they let any client of
 * any origin create rooms: the only way in is a reservation that we make after checking a seat's secret.
 */
export class Rooms {
  private readonly name = `game-${randomUUID()}`;
  private readonly transport = new WebSocketTransport({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    pingMaxRetries: 4,
  });

  constructor(games: Games) {
    // The handler's options are merged over the joiner's to make those of `onCreate`.
    matchMaker.defineRoomType(this.name, GameRoom, { games } as never).filterBy(['game']);
  }

  async attach(server: Server, connections: Connections): Promise<void> {
    matchMaking ??= startMatchMaker();
    await matchMaking;
    this.transport.attachToServer(server, {
      filter(request) {
        if (!ROOM_URL.test(request.url ?? '') || connections.objection('player', request)) return false;
        connections.count('player', request, request.socket);
        return true;
      },
    });
  }

  /** If a race ever made two rooms for one game, both would be windows on the same `LiveGame`. */
  reserve(game: string, asker: Asker): Promise<matchMaker.ISeatReservation> {
    return matchMaker.joinOrCreate(this.name, { game, ...asker });
  }

  async close(): Promise<void> {
    this.transport.shutdown();
    const listings = await matchMaker.query({ name: this.name });
    const rooms = listings.map(({ roomId }) => matchMaker.getLocalRoomById(roomId));
    const emptied = Promise.all(rooms.map((room) => room?.disconnect(CloseCode.SERVER_SHUTDOWN)));
    // A room would wait 15 s for a seat that was reserved and never taken, which is longer than Docker waits.
    await Promise.race([emptied, setTimeout(FAREWELL_MS, null, { ref: false })]);
  }
}

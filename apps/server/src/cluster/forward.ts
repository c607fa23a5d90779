import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { createProxyServer } from 'httpxy';
import type { Games } from '../games/games.ts';
import { NotHeld } from '../games/tenure.ts';
import { roomElsewhere } from '../players/rooms.ts';
import type { HeldStorage } from '../storage/held-storage.ts';
import { LEASE_MS } from '../storage/leases.ts';

const GAME_URL = /^\/api\/games\/([\w-]{1,64})(?:[/?]|$)/;

/** Nothing is passed on twice. A server that restarts would otherwise pass its old games' requests to itself for ever. */
const PASSED_ON = 'x-sandtable-passed-on';

// The other headers go as they came, so the holder sees the same host, origin and client.
const proxy = createProxyServer({
  headers: { [PASSED_ON]: '1' },
  proxyTimeout: LEASE_MS,
  upgradeTimeout: LEASE_MS,
});

// httpxy passes on a WebSocket's orderly end, but would leave one side open when the other is destroyed.
proxy.on('proxyReqWs', (outgoing, _request, player) => {
  outgoing.once('upgrade', (_response, holder) => {
    player.once('close', () => holder.destroy());
    holder.once('close', () => player.destroySoon());
  });
});

function answerMoving(response: ServerResponse): void {
  if (response.headersSent) return void response.destroy();
  const { status, message } = new NotHeld();
  response.writeHead(status, { 'content-type': 'application/json', 'cache-control': 'no-store' });
  response.end(JSON.stringify({ error: message }));
}

/** A request about a game goes to the server that holds it. The rest go to `app`. */
export function forwardRequests(app: RequestListener, games: Games, storage: HeldStorage): RequestListener {
  return async (request, response) => {
    const game = request.url?.match(GAME_URL)?.[1];
    if (!game || games.has(game) || request.headers[PASSED_ON]) return app(request, response);
    try {
      // A free game is taken first, so that of two servers that ask at once the slower passes its request on.
      const holder =
        (await storage.holderOf(game)) ??
        (await storage.take(game).then(
          () => undefined,
          () => storage.holderOf(game),
        ));
      if (holder?.address) await proxy.web(request, response, { target: holder.address });
      else app(request, response);
    } catch (error) {
      games.logger.warn({ err: error, game }, 'A request could not be passed on');
      answerMoving(response);
    }
  };
}

/** A player's WebSocket goes to the address that Colyseus has listed for the room, so any server will do as a door. */
export function forwardPlayers(server: Server): void {
  server.on('upgrade', async (request: IncomingMessage, socket: Socket, head: Buffer) => {
    const roomId = roomElsewhere(request.url ?? '');
    if (!roomId) return;
    socket.on('error', () => socket.destroy());
    try {
      const target = (await matchMaker.getRoomById(roomId))?.publicAddress;
      if (!target || request.headers[PASSED_ON]) return void socket.destroy();
      await proxy.ws(request, socket, { target }, head);
    } catch {
      socket.destroy();
    }
  });
}

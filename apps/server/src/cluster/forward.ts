import type { IncomingMessage, RequestListener, Server, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { matchMaker } from '@colyseus/core';
import { createProxyServer } from 'httpxy';
import type { Games } from '../games/games.ts';
import type { ClientOf } from '../limits/clients.ts';
import { EXPIRED, roomElsewhere } from '../rooms/rooms.ts';
import { refuseUpgrade } from '../sockets/upgrades.ts';
import type { HeldStorage } from '../storage/held-storage.ts';
import { LEASE_MS, type Leases } from '../storage/leases.ts';
import { NotHeld } from '../storage/not-held.ts';
import { peerHeaders, wasForwarded } from './peer-headers.ts';

const GAME_URL = /^\/api\/games\/([\w-]{1,64})(?:[/?]|$)/;

// The headers go as they came, so the holder sees the same host and origin.
const proxy = createProxyServer({ proxyTimeout: LEASE_MS });

proxy.on('proxyReqWs', (outgoing, _request, player) => {
  // httpxy would hang up with no status, both at an error and at its own `upgradeTimeout`.
  const deadline = setTimeout(() => outgoing.destroy(new Error('The holder did not answer')), LEASE_MS);
  const refuse = (): void => refuseUpgrade(player, new NotHeld());
  outgoing.once('error', refuse);
  outgoing.once('close', () => clearTimeout(deadline));
  outgoing.once('response', () => outgoing.off('error', refuse));
  // httpxy passes on a WebSocket's orderly end, but would leave one side open when the other is destroyed.
  outgoing.once('upgrade', (_response, holder) => {
    clearTimeout(deadline);
    if (player.destroyed) holder.destroy();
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
export function forwardRequests(
  app: RequestListener,
  games: Games,
  storage: HeldStorage,
  clientOf: ClientOf,
): RequestListener {
  return async (request, response) => {
    const game = request.url?.match(GAME_URL)?.[1];
    if (!game || games.has(game) || wasForwarded(request)) return app(request, response);
    try {
      // A free game is taken first, so that of two servers that ask at once the slower passes its request on.
      const holder =
        (await storage.holderOf(game)) ??
        (await storage.take(game).then(
          () => undefined,
          () => storage.holderOf(game),
        ));
      if (!holder?.address) return app(request, response);
      const headers = peerHeaders(holder.id, clientOf(request));
      await proxy.web(request, response, { target: holder.address, headers });
    } catch (error) {
      games.logger.warn({ err: error, game }, 'A request could not be passed on');
      answerMoving(response);
    }
  };
}

/** A player's WebSocket is forwarded to the address that Colyseus lists for the room, so a player can connect to any server. */
export function forwardPlayers(server: Server, leases: Leases, clientOf: ClientOf): void {
  server.on('upgrade', async (request: IncomingMessage, socket: Socket, head: Buffer) => {
    const roomId = roomElsewhere(request.url ?? '');
    if (!roomId) return;
    if (wasForwarded(request)) return refuseUpgrade(socket, EXPIRED);
    socket.on('error', () => socket.destroy());
    try {
      const target = (await matchMaker.getRoomById(roomId))?.publicAddress;
      const holder = target && (await leases.live()).find(({ address }) => address === target);
      if (!holder) return refuseUpgrade(socket, EXPIRED);
      await proxy.ws(request, socket, { target, headers: peerHeaders(holder.id, clientOf(request)) }, head);
    } catch {
      refuseUpgrade(socket, new NotHeld());
    }
  });
}

import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { isHost } from '@sandtable/match';
import { LIMITS, NO_SUCH_GAME } from '@sandtable/protocol';
import { admissionBody } from '@sandtable/protocol/requests';
import { channelOf } from '@sandtable/record';
import { Server } from 'socket.io';
import type { Games } from '../games/games.ts';
import type { Connections } from '../limits/connections.ts';
import { type Admission, dropIfBehind, type Feed, type Spectacle } from './feed.ts';
import { Gallery } from './gallery.ts';

async function admissionOf(auth: unknown, games: Games): Promise<Admission | undefined> {
  const { data } = admissionBody.safeParse(auth);
  const game = data && (await games.find(data.game));
  if (!data || !game) return undefined;
  const { overlay = false, token, secrets = [], caster, follows } = data;
  return {
    game,
    isOverlay: overlay,
    hostSecret: secrets.findIndex((secret) => isHost(game.match, secret)),
    // Mixed with the host, so that a mute holds in a rematch, but nobody can be followed from one host's chat to another's.
    id: token && channelOf(`${game.match.lobby.hostHash} ${token}`),
    casts: caster && channelOf(caster),
    follows,
  };
}

/** Serves spectators and overlays over Socket.IO. Nothing that they send reaches the game. */
export function serveAudience(
  server: HttpServer,
  games: Games,
  connections: Connections,
  isOurOrigin: (request: IncomingMessage) => boolean,
): { close(): void } {
  const feed: Feed = new Server(server, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.viewerMessageBytes,
    pingInterval: 4000,
    pingTimeout: 8000,
    allowRequest(request, decide) {
      const objection = connections.objection('viewer', request);
      decide(objection, !objection && isOurOrigin(request));
    },
  });
  feed.engine.on('connection', (socket) => connections.count('viewer', socket.request, socket));
  const galleries = new Map<Spectacle, Gallery>();

  feed.use(async (viewer, next) => {
    try {
      const admission = await admissionOf(viewer.handshake.auth, games);
      if (!admission) return next(new Error(NO_SUCH_GAME));
      viewer.data = admission;
      next();
    } catch (error) {
      games.logger.error({ err: error, game: viewer.handshake.auth.game }, 'A game did not load');
      next(new Error('The server could not open this game.'));
    }
  });

  feed.on('connection', (viewer) => {
    const { game } = viewer.data;
    const gallery = galleries.get(game) ?? new Gallery(feed, game, () => galleries.delete(game));
    galleries.set(game, gallery);
    dropIfBehind(viewer);
    gallery.admit(viewer);
  });

  return { close: () => feed.engine.close() };
}

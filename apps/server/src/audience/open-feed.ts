import type { Server as HttpServer, IncomingMessage } from 'node:http';
import { HEARTBEAT, LIMITS } from '@sandtable/protocol';
import { Server } from 'socket.io';
import { WebSocketServer } from 'ws';
import { turnQueue } from '../common/turns.ts';
import type { Connections } from '../limits/connections.ts';
import { keepAlive } from '../sockets/keep-alive.ts';
import type { Connection, Feed } from './feed.ts';
import { dropIfBehind, keepPolling, watchLag } from './slow-links.ts';

export const FEED_PATH = '/socket.io/';

function ignore(): void {}

class KeptAlive extends WebSocketServer {
  override handleUpgrade(
    ...[request, socket, head, opened]: Parameters<WebSocketServer['handleUpgrade']>
  ): void {
    super.handleUpgrade(request, socket, head, (webSocket) => {
      keepAlive(webSocket, request.socket);
      opened(webSocket, request);
    });
  }
}

/** The Socket.IO server, with the limits on its connections. It knows nothing of games. */
export function openFeed(
  server: HttpServer,
  connections: Connections,
  isOurOrigin: (request: IncomingMessage) => boolean,
): Feed {
  // A crowd's handshakes take turns with the players.
  const inOwnTurn = turnQueue();
  const feed: Feed = new Server(server, {
    path: FEED_PATH,
    serveClient: false,
    destroyUpgrade: false,
    maxHttpBufferSize: LIMITS.viewerMessageBytes,
    pingInterval: HEARTBEAT.intervalMs,
    // Clients take this as their own timeout, and it must outlast a snapshot. Our own heartbeats find a dead link sooner.
    pingTimeout: HEARTBEAT.loadingMs,
    // A client reads its last poll before it upgrades. If the server has given up by then, it never polls again.
    upgradeTimeout: HEARTBEAT.loadingMs,
    wsEngine: KeptAlive,
    allowRequest(request, decide) {
      // Node stops listening for the errors of a socket that asks to upgrade, and one may fail while it waits.
      request.socket.off('error', ignore).on('error', ignore);
      void inOwnTurn(() => {
        const limitReached = connections.limitReached('viewer', request);
        decide(limitReached, !limitReached && isOurOrigin(request));
      });
    },
  });
  feed.engine.on('connection', (connection: Connection) => {
    connections.count('viewer', connection.request, connection);
    dropIfBehind(connection);
    keepPolling(connection);
  });

  // Socket.IO refuses a second join only once the first is complete, and not at all after the viewer has left.
  const joined = new WeakSet<Connection>();
  feed.use(({ conn }, next) => {
    if (joined.has(conn)) {
      conn.close(true);
      return next(new Error('A connection may join only once.'));
    }
    joined.add(conn);
    next();
  });
  feed.on('connection', watchLag);
  return feed;
}

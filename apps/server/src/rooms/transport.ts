import type { IncomingMessage } from 'node:http';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LIMITS } from '@sandtable/protocol';
import { keepAlive } from '../sockets/keep-alive.ts';
import { packState } from './pack-state.ts';

/** Colyseus's WebSockets, with our heartbeat in place of its own, which makes no allowance for a slow link. */
export class PlayerTransport extends WebSocketTransport {
  constructor() {
    super({ noServer: true, maxPayload: LIMITS.messageBytes, pingInterval: 0 });
    this.wss.on('connection', (webSocket, { socket, url }: IncomingMessage) => {
      keepAlive(webSocket, socket);
      if (url?.includes('&packs')) packState(webSocket);
    });
  }
}

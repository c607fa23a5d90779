// A proxy takes a server that hangs up for one that is down, so every request to upgrade gets a status.
import { createServer, IncomingMessage, type RequestListener, type Server, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';

/**
 * An HTTP server that upgrades only WebSockets, and only at the URLs that have one. Any other request to upgrade, such
 * as the `h2c` of `curl --http2`, goes to `listener` as plain HTTP/1.1.
 */
export function createUpgradingServer(
  listener: RequestListener,
  hasWebSocket: (url: string) => boolean,
): Server {
  // Node 20 has no `shouldUpgradeCallback`. It sets `upgrade` on the request, and reads it back to decide.
  class Request extends IncomingMessage {
    declare private asksToUpgrade: boolean;

    get upgrade(): boolean {
      const { method, headers, url = '' } = this;
      const isWebSocket = method === 'GET' && headers.upgrade?.toLowerCase() === 'websocket';
      return this.asksToUpgrade && isWebSocket && hasWebSocket(url);
    }

    set upgrade(asks: boolean) {
      this.asksToUpgrade = asks;
    }
  }
  return createServer({ IncomingMessage: Request }, listener);
}

/** Answers as the API answers an error, and closes the connection. */
export function refuseUpgrade(
  socket: Duplex,
  { status, message }: { status: number; message: string },
): void {
  if (!socket.writable) return;
  const body = JSON.stringify({ error: message });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.on('error', () => socket.destroy());
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}

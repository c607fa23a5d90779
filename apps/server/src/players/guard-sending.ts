import type { Client } from '@colyseus/core';
import { LIMITS } from '@sandtable/protocol';
import type { WebSocket } from 'ws';

/**
 * Colyseus encodes every patch into one buffer and sends it uncopied, so the next patch would corrupt one
 * that is still queued for a slow reader. Nor does it ever give up on a client that has stopped reading.
 */
export function guardSending(client: Client): void {
  const socket = client.ref as WebSocket;
  const send = client.raw.bind(client);
  client.raw = (data, options, callback) => {
    if (socket.bufferedAmount > LIMITS.queuedBytes) socket.terminate();
    else send(Buffer.from(data), options, callback);
  };
}

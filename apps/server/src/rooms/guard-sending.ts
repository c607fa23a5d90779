import { type Client, ClientState } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { Backlog } from '../limits/backlog.ts';

/** As long as Colyseus keeps a reservation. */
const JOIN_MS = 15_000;

/**
 * Colyseus never gives up on a client that has stopped reading, nor on one that does not acknowledge its join, whose
 * messages it keeps in a queue of its own.
 */
export function guardSending(client: Client): void {
  const socket = client.ref as WebSocket;

  const unsent = new Backlog();
  const send = client.raw.bind(client);
  client.raw = (data, options, callback) => {
    const { length } = data;
    unsent.add(length);
    if (unsent.isOverLimit) return socket.terminate();
    // Every patch is encoded into one buffer, so the next would corrupt one that is still queued.
    send(Buffer.from(data), options, (error) => {
      unsent.remove(length);
      callback?.(error);
    });
  };

  const held = new Backlog();
  const enqueue = client.enqueueRaw.bind(client);
  client.enqueueRaw = (data, options) => {
    if (client.state === ClientState.JOINED) return enqueue(data, options);
    held.add(data.length);
    if (held.isOverLimit) socket.terminate();
    else enqueue(Buffer.from(data), options);
  };

  const deadline = setTimeout(() => client.state === ClientState.JOINING && socket.terminate(), JOIN_MS);
  socket.once('close', () => clearTimeout(deadline));
}

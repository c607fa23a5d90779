import type { Socket } from 'node:net';
import type { Client } from '@colyseus/core';

/** `ws` has no public way to its socket, and corks this one itself for each frame. */
function socketOf({ ref }: Client): Socket | undefined {
  return (ref as { _socket?: Socket })._socket;
}

/**
 * All that `send` sends to a client goes out in one system call. One that is owed an answer is served last, and
 * gets the answer in the same call.
 */
export function inOneWrite<C extends Client>(
  clients: readonly C[],
  isOwed: (client: C) => boolean,
  send: () => void,
): void {
  for (const client of clients) socketOf(client)?.cork();
  try {
    send();
  } finally {
    for (const client of clients) {
      const socket = socketOf(client);
      if (isOwed(client)) process.nextTick(() => socket?.uncork());
      else socket?.uncork();
    }
  }
}

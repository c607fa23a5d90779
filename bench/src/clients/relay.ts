import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { opponent } from '@sandtable/engine';
import { WebSocket } from 'ws';
import type { Move } from '../recording.ts';
import { type TableOpener, timeOf } from './table.ts';

export const openRelay: TableOpener = async (url, _pairing, connector) => {
  const address = `${url}/${randomUUID()}`;

  async function connect(): Promise<WebSocket> {
    const socket = new WebSocket(address);
    await once(socket, 'open');
    return socket;
  }
  const sockets = [await connector(0, connect), await connector(1, connect)] as const;

  return {
    async play([seat, command]: Move): Promise<number> {
      const arrived = timeOf((heard) => sockets[opponent(seat)].once('message', heard));
      const sent = performance.now();
      sockets[seat].send(JSON.stringify(command));
      return (await arrived) - sent;
    },
    close(): void {
      for (const socket of sockets) socket.close();
    },
  };
};

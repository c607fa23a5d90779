import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { Failure, messageOf } from '../common/failure.ts';

export async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') {
      throw new Failure(`Port ${port} is already in use. Choose another with --port.`);
    }
    throw new Failure(`Cannot listen on ${host}, port ${port} (${messageOf(error)}).`);
  }
}

/** Node forgets a connection once it becomes a WebSocket, and would wait for a dead one at shutdown. */
export function trackSockets(server: Server): Set<Socket> {
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });
  return sockets;
}

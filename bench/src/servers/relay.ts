// The floor: it passes each message to the other sockets on the same path, and checks and stores nothing.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { serveParent } from '../child.ts';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
const games = new Map<string | undefined, WebSocket[]>();

server.on('connection', (socket, { url }) => {
  const players = games.get(url) ?? [];
  players.push(socket);
  games.set(url, players);
  socket.on('message', (message) => {
    for (const player of players) if (player !== socket) player.send(message);
  });
  socket.on('close', () => games.delete(url));
});

await once(server, 'listening');
serveParent((server.address() as AddressInfo).port);

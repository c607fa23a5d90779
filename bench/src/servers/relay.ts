// The floor: it passes each message to the other sockets on the same path, and checks nothing.
// When `synced`, it first appends the message to a file and syncs that, which is the least that a durable server can do.
import { once } from 'node:events';
import { appendFileSync, fdatasyncSync, openSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { type WebSocket, WebSocketServer } from 'ws';
import { serveParent } from '../child.ts';
import { newFolder } from '../paths.ts';

const log = process.argv.includes('synced') ? openSync(join(newFolder(), 'log'), 'a') : undefined;
const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
const games = new Map<string | undefined, WebSocket[]>();

server.on('connection', (socket, { url }) => {
  const players = games.get(url) ?? [];
  players.push(socket);
  games.set(url, players);
  socket.on('message', (message: Buffer) => {
    if (log !== undefined) {
      appendFileSync(log, message);
      fdatasyncSync(log);
    }
    for (const player of players) if (player !== socket) player.send(message);
  });
  socket.on('close', () => games.delete(url));
});

await once(server, 'listening');
serveParent((server.address() as AddressInfo).port);

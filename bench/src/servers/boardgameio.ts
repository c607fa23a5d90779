// boardgame.io hosting Sandtable's rules, with every setting that makes it quicker. Like Sandtable's, its sockets do not compress.
import type { Server as HttpServer } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import type { Command, Seat } from '@sandtable/engine';
import { logEntryOf } from '@sandtable/protocol';
import { loadSystems } from '@sandtable/systems/catalogue';
import { serveParent } from '../child.ts';
import { inCheckout, newFolder } from '../paths.ts';
import { diceAt, opening, type Pairing, type Position, systemOf } from '../recording.ts';

interface MoveContext {
  readonly G: Position;
  readonly playerID: string;
  readonly log: { setMetadata(metadata: unknown): void };
}

// Loaded by path, so that the rest can be built and checked without the peer installed.
const peer = createRequire(inCheckout('bench/boardgameio/package.json'));
const { FlatFile, Origins, Server } = peer('boardgame.io/server');
const { ActivePlayers, INVALID_MOVE } = peer('boardgame.io/core');
const { StorageCache } = peer('@boardgame.io/storage-cache');
const { original } = peer('immer');

const systems = await loadSystems();
const rules = new Map(systems.map((system) => [system.id, system.rules]));

function command({ G, playerID, log }: MoveContext, given: Command): Position {
  // Through the draft, the rules would pay for a proxy at every read.
  const { state, dicePosition }: Position = original(G);
  const dice = diceAt(dicePosition);
  const outcome = rules.get(state.system)?.submit(state, Number(playerID) as Seat, given, dice);
  if (!outcome || outcome.refusal) return INVALID_MOVE;
  // A table needs the dice and the log as well as the state. They go in its own log, which is sent but not diffed.
  log.setMetadata(logEntryOf({ revision: 0, events: outcome.events }).reports);
  return { state: outcome.state, dicePosition: dice.position };
}

const game = {
  name: 'table',
  deltaState: true,
  disableUndo: true,
  setup: (_context: unknown, pairing: Pairing): Position => opening(systemOf(systems, pairing), pairing),
  // The rules know whose decision it is, so it is spared keeping turns of its own.
  turn: { activePlayers: ActivePlayers.ALL },
  // A move that rolls secret dice cannot be run ahead in the client.
  moves: { command: { move: command, client: false } },
};

// The store that it ships, behind the cache that its docs advise. node-persist is held at 3.1.0, since later
// versions may queue a write for a second.
const db = process.argv.includes('stored') ? new StorageCache(new FlatFile({ dir: newFolder() })) : undefined;

const { appServer }: { appServer: HttpServer } = await Server({
  games: [game],
  db,
  origins: [Origins.LOCALHOST],
}).run({ port: { host: '127.0.0.1', port: 0 } });
serveParent((appServer.address() as AddressInfo).port);

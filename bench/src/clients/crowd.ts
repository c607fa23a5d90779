// Spectators. They speak Socket.IO by hand and parse nothing, to leave the machine to the server.
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { WebSocket } from 'ws';
import { serveParent } from '../child.ts';
import { timeOf } from './table.ts';

interface Arrival {
  readonly url: string;
  readonly game: string;
  readonly viewers: number;
  /** How many may be on their way in at a time. */
  readonly atOnce: number;
  /** Whether they ask for a packed snapshot, as a browser does. */
  readonly packs: boolean;
}

export type CrowdRequest =
  | Arrival
  /** Answered once every viewer has had this many. */
  | { readonly revisions: number };

const [OPEN, PING, PONG, CONNECT] = ['0', '2', '3', '40'];
const PATIENCE_MS = 60_000;

const revisionsHeard: number[] = [];

function watch({ url, game, packs }: Arrival, viewer: number): Promise<number> {
  const socket = new WebSocket(`${url}/socket.io/?EIO=4&transport=websocket`, { skipUTF8Validation: true });
  let heard = 0;
  revisionsHeard[viewer] = heard;
  return timeOf((admitted) =>
    socket.on('message', (message: Buffer) => {
      const start = message.toString('latin1', 0, 13);
      if (start === '42["revision"') revisionsHeard[viewer] = ++heard;
      else if (start === '42["snapshot"' || start === '42["packed-sn') admitted();
      else if (start === PING) socket.send(PONG);
      else if (start.startsWith(OPEN)) socket.send(CONNECT + JSON.stringify({ game, packs }));
    }),
  );
}

/** Gives the fewest that any viewer has had. */
async function hear(revisions: number): Promise<number> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Math.min(...revisionsHeard) < revisions && Date.now() < deadline) await sleep(20);
  return Math.min(...revisionsHeard);
}

// A real crowd has machines of its own.
setPriority(19);

serveParent(0, async (request: CrowdRequest) => {
  if ('revisions' in request) return hear(request.revisions);
  const arrivals = Array.from({ length: request.viewers }, (_, viewer) => () => watch(request, viewer));
  return (await new PQueue({ concurrency: request.atOnce }).addAll(arrivals)).length;
});

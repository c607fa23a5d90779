import { availableParallelism } from 'node:os';
import type { Command } from '@sandtable/engine';
import type { Query } from '@sandtable/match';
import type { Pairing, Tournament } from '@sandtable/tournament';
import { Piscina } from 'piscina';
import { metrics } from '../operator/metrics.ts';
import { fairQueue } from './fair-queue.ts';
import type { BroughtFile, Reading } from './reading.ts';

/** Why a bot is thinking, and that purpose's share of busy threads. The share is larger when a person is waiting. */
const SHARES = { 'bots-alone': 1, opponent: 4, advice: 8 };
/** Anybody may bring a file, so files get no more than bots that play alone. */
const FILE_SHARE = 1;
/** Anybody may make an event, too. */
const PAIRING_SHARE = 1;

export type Purpose = keyof typeof SHARES;

/** Runs the bots' searches, reads the files that are slow to check, and pairs rounds. Each resolves with undefined if `close` cut it short. */
export interface BotPool {
  think(query: Query, purpose: Purpose): Promise<Command | undefined>;
  read(file: BroughtFile): Promise<Reading | undefined>;
  pair(tournament: Tournament): Promise<Pairing | undefined>;
  close(): Promise<void>;
}

/** After this the thread is ended, and the game goes on without its answer. */
const THINK_TIMEOUT_MS = 20_000;
const IDLE_MS = 10 * 60_000;
/** A core is left for the players. */
const THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

/**
 * The `niceIncrement` that lowers one thread's priority. On Windows it goes to `SetThreadPriority`, where -1 is
 * "below normal" and 10 is an error. On macOS and the BSDs, `nice` would lower the whole process.
 */
export function nicenessOn(platform: NodeJS.Platform): number {
  if (platform === 'linux') return 10;
  return platform === 'win32' ? -1 : 0;
}

/** Threads that run `script`, at a low priority where they can. None is kept while nobody asks. */
export function threadsFor(script: URL, threads: number = THREADS): BotPool {
  const pool = new Piscina({
    filename: script.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    niceIncrement: nicenessOn(process.platform),
  });
  // A thread that dies between thoughts loses nothing, but an error that nobody hears would end the server.
  pool.on('error', () => {});
  // In Piscina's own queue, the wait would count against a thought's time limit.
  const enqueue = fairQueue({ ...SHARES, file: FILE_SHARE, pairing: PAIRING_SHARE }, threads);
  let isClosed = false;

  /** `name` is one of the script's exports. */
  async function run<Result>(
    name: string,
    task: Query | BroughtFile | Tournament,
  ): Promise<Result | undefined> {
    if (isClosed) return undefined;
    try {
      return await pool.run(task, { name, signal: AbortSignal.timeout(THINK_TIMEOUT_MS) });
    } catch (error) {
      if (isClosed) return undefined;
      throw error;
    }
  }

  return {
    think: (query, purpose) =>
      enqueue(purpose, () => run<Command>('default', query)).finally(metrics.thoughts.startTimer()),
    read: (file) => enqueue('file', () => run<Reading>('read', file)),
    pair: (tournament) => enqueue('pairing', () => run<Pairing>('pair', tournament)),
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}

import { availableParallelism } from 'node:os';
import type { Command } from '@sandtable/engine';
import type { Query } from '@sandtable/match';
import PQueue from 'p-queue';
import { Piscina } from 'piscina';
import { metrics } from '../operator/metrics.ts';

/** What a thought is for, and its rank in the queue: the more that a person waits for it, the higher. */
const PRIORITIES = { 'bots-alone': 0, opponent: 1, advice: 2 };

export type Purpose = keyof typeof PRIORITIES;

/** Where bots think. */
export interface Thinkers {
  /** Undefined if `close` cut it short. */
  think(query: Query, purpose: Purpose): Promise<Command | undefined>;
  close(): Promise<void>;
}

/** After this the thread is ended, and the game goes on without its answer. */
const PATIENCE_MS = 20_000;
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
export function threadsFor(script: URL, threads: number = THREADS): Thinkers {
  const pool = new Piscina<Query, Command>({
    filename: script.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: IDLE_MS,
    niceIncrement: nicenessOn(process.platform),
  });
  // A thread that dies between thoughts loses nothing, but an error that nobody hears would end the server.
  pool.on('error', () => {});
  // Piscina's own queue cannot rank tasks that have a time limit.
  const queue = new PQueue({ concurrency: threads });
  let isClosed = false;

  async function run(query: Query): Promise<Command | undefined> {
    try {
      return await pool.run(query, { signal: AbortSignal.timeout(PATIENCE_MS) });
    } catch (error) {
      if (isClosed) return undefined;
      throw error;
    }
  }

  return {
    think: (query, purpose) =>
      queue
        .add(async () => (isClosed ? undefined : run(query)), { priority: PRIORITIES[purpose] })
        .finally(metrics.thoughts.startTimer()),
    close() {
      isClosed = true;
      return pool.destroy();
    },
  };
}

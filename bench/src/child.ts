import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export interface Usage {
  /** User and system time, on all threads. */
  readonly cpuUs: number;
  readonly rssMb: number;
  readonly peakRssMb: number;
  /** The JavaScript heap, and the buffers that it holds. */
  readonly heapMb: number;
}

const MB = 1e6;
/** For the process that holds the clients. A small heap is collected so often that its pauses become the server's p99. */
const ROOMY_HEAP = ['--initial-old-space-size=1024', '--no-memory-reducer'];

function cpuUs(): number {
  const { user, system } = process.cpuUsage();
  return user + system;
}

function usage(): Usage {
  const { rss, heapUsed, external } = process.memoryUsage();
  return {
    cpuUs: cpuUs(),
    rssMb: rss / MB,
    peakRssMb: (process.resourceUsage().maxRSS * 1024) / MB,
    heapMb: (heapUsed + external) / MB,
  };
}

export interface Turn {
  readonly ms: number;
  /** The process's CPU time meanwhile, up to `ms`. On a busy machine it is the better guide. */
  readonly cpuMs: number;
}

/** Begins to time the turns of the event loop, as the gaps in a timer of 1 ms. The result ends it, and gives the longest. */
function timeTurns(): () => Turn {
  const read = (): Turn => ({ ms: performance.now(), cpuMs: cpuUs() / 1000 });
  let [last, longest] = [read(), { ms: 0, cpuMs: 0 }];
  function tick(): Turn {
    const now = read();
    const ms = now.ms - last.ms;
    const cpuMs = Math.min(ms, now.cpuMs - last.cpuMs);
    last = now;
    longest = { ms: Math.max(longest.ms, ms), cpuMs: Math.max(longest.cpuMs, cpuMs) };
    return longest;
  }
  const timer = setInterval(tick, 1);
  return () => {
    clearInterval(timer);
    return tick();
  };
}

/** In a child: says that it is ready, answers its parent's requests, and ends when the parent lets go or dies. */
export function serveParent<T>(greeting: number, work?: (request: T) => unknown): void {
  let longestTurn: (() => Turn) | undefined;
  function answer(request: unknown): unknown {
    if (request === 'collect') gc?.();
    if (request === 'time turns') longestTurn = timeTurns();
    if (request === 'longest turn') return longestTurn?.();
    return typeof request === 'string' ? usage() : work?.(request as T);
  }
  process.on('message', async (request) => process.send?.(await answer(request)));
  process.on('disconnect', () => process.exit());
  process.send?.(greeting);
}

/** One of the benchmark's programs, in a process of its own. */
export class Child {
  /** Where it listens, if it is a server. */
  url = '';
  private readonly process: ChildProcess;
  private readonly ended = new AbortController();

  /** `program` is the name of one in this folder, or the path of another checkout's, without its `.js`. */
  static async start(program: string, ...args: string[]): Promise<Child> {
    const child = new Child(program, args);
    child.url = `http://127.0.0.1:${await child.answer()}`;
    return child;
  }

  private constructor(program: string, args: readonly string[]) {
    const name = [program, ...args].join('-').replaceAll(/\W+/g, '-');
    const profiles = process.env.BENCH_PROFILES;
    // Each thread has a profile of its own.
    const profiling = profiles ? ['--cpu-prof', `--cpu-prof-dir=${resolve(profiles, name)}`] : [];
    this.process = fork(resolve(import.meta.dirname, `${program}.js`), args, {
      execArgv: ['--expose-gc', ...profiling, ...(program === 'measurer' ? ROOMY_HEAP : [])],
      env: { ...process.env, NODE_ENV: 'production' },
      // Standard output is kept for the figures.
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    this.process.once('exit', () => this.ended.abort(new Error(`The process “${name}” ended early`)));
  }

  /** One request at a time. */
  ask<T>(request: string | object): Promise<T> {
    this.process.send(request);
    return this.answer();
  }

  usage(): Promise<Usage> {
    return this.ask('usage');
  }

  usageOnceCollected(): Promise<Usage> {
    return this.ask('collect');
  }

  async longestTurnDuring(work: () => Promise<unknown>): Promise<Turn> {
    await this.ask('time turns');
    await work();
    return this.ask('longest turn');
  }

  async stop(): Promise<void> {
    if (this.ended.signal.aborted) return;
    if (this.process.connected) this.process.disconnect();
    await once(this.process, 'exit');
  }

  private async answer<T>(): Promise<T> {
    const { signal } = this.ended;
    const [message] = await once(this.process, 'message', { signal }).catch((error: unknown) => {
      throw signal.reason ?? error;
    });
    return message;
  }
}

/** Runs a program for as long as `use` takes. */
export async function withChild<T>(
  program: string,
  use: (child: Child) => Promise<T>,
  ...args: string[]
): Promise<T> {
  const child = await Child.start(program, ...args);
  try {
    return await use(child);
  } finally {
    await child.stop();
  }
}

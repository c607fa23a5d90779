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

function usage(): Usage {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  return {
    cpuUs: user + system,
    rssMb: rss / MB,
    peakRssMb: (process.resourceUsage().maxRSS * 1024) / MB,
    heapMb: (heapUsed + external) / MB,
  };
}

/** In a child: says that it is ready, answers its parent's requests, and ends when the parent lets go or dies. */
export function serveParent<T>(greeting: number, work?: (request: T) => unknown): void {
  process.on('message', async (request) => {
    if (request === 'collect') gc?.();
    process.send?.(request === 'usage' || request === 'collect' ? usage() : await work?.(request as T));
  });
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
    const profiling = profiles
      ? ['--cpu-prof', `--cpu-prof-dir=${profiles}`, `--cpu-prof-name=${name}.cpuprofile`]
      : [];
    this.process = fork(resolve(import.meta.dirname, `${program}.js`), args, {
      execArgv: ['--expose-gc', ...profiling],
      env: { ...process.env, NODE_ENV: 'production' },
      // Standard output is kept for the figures.
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    this.process.once('exit', () => this.ended.abort());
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

  async stop(): Promise<void> {
    if (this.ended.signal.aborted) return;
    this.process.disconnect();
    await once(this.process, 'exit');
  }

  private async answer<T>(): Promise<T> {
    const [message] = await once(this.process, 'message', { signal: this.ended.signal });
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

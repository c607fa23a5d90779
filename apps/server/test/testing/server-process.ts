import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { inject } from 'vitest';
import type { RunningServer, ServerOptions } from '../../src/server.ts';

/** `sandtable serve` in a process of its own, with its log in a file beside its games. */
export class ServerProcess {
  child: ChildProcess;
  private readonly env: NodeJS.ProcessEnv;
  private logFile: string;

  constructor(env = {}) {
    this.env = env;
  }

  get log(): string {
    return readFileSync(this.logFile, 'utf8');
  }

  /** For a `Venue`, whose `stop` is then a SIGKILL. */
  readonly launch = async ({ dataDir }: ServerOptions): Promise<RunningServer> => {
    this.logFile = join(dataDir, 'server.log');
    const log = openSync(this.logFile, 'a');
    const args = [inject('bundle'), 'serve', '--port', '0', '--data', dataDir];
    const child = spawn(process.execPath, args, { env: this.env, stdio: ['ignore', 'pipe', log] });
    closeSync(log);
    this.child = child;
    const exited = once(child, 'exit');

    async function close(): Promise<void> {
      child.kill('SIGKILL');
      await exited;
    }
    for await (const line of createInterface(child.stdout)) {
      const [, url, port] = line.match(/ready at (http:\S+:(\d+))/) ?? [];
      if (url) return { url, port: Number(port), close };
    }
    throw new Error(`The server did not start: ${this.log}`);
  };
}

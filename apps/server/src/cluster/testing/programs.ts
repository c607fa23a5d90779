import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';

const DEBIAN_POSTGRES = '/usr/lib/postgresql';

/** Debian keeps nginx and PostgreSQL's own programs off a user's PATH. */
export function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
    ...process.env.PATH.split(delimiter),
    '/usr/sbin',
  ];
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  if (path) return path;
  throw new Error(
    `These tests need ${name}. On Debian: apt-get install postgresql pgbouncer redis-server nginx`,
  );
}

export async function freePort(): Promise<number> {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** A child process, and all that it has printed. */
export class Program {
  output = '';
  readonly child: ChildProcess;
  readonly ended: Promise<unknown[]>;

  constructor(path: string, args: string[], options: SpawnOptions = {}) {
    this.child = spawn(path, args, options);
    this.ended = once(this.child, 'close');
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.on('data', (text) => {
        this.output += text;
      });
    }
  }

  prints(text: string): Promise<this> {
    return new Promise((resolve, reject) => {
      const check = () => this.output.includes(text) && resolve(this);
      for (const stream of [this.child.stdout, this.child.stderr]) stream.on('data', check);
      this.ended.then(() => reject(new Error(`${this.child.spawnfile} ended: ${this.output}`)), reject);
      check();
    });
  }

  /** Gives its exit code and signal. */
  stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<unknown[]> {
    this.child.kill(signal);
    return this.ended;
  }
}

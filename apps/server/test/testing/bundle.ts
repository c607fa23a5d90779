import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdirSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { build } from 'vite';
import { afterAll, beforeAll } from 'vitest';
import type { RunningServer, ServerOptions } from '../../src/server.ts';

/** Builds the program as it ships, once for a file of tests. */
export function useBundle(): { folder: string; bundle: string } {
  // The bundle is run from under node_modules, where it can find its dependencies.
  const cache = resolve('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'sandtable-cli-'));

  beforeAll(async () => {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const outDir = join(folder, 'server');
    await build({ configFile: 'apps/server/vite.config.ts', logLevel: 'error', build: { outDir } });
    mkdirSync(join(folder, 'web'));
    writeFileSync(join(folder, 'web/index.html'), '<!doctype html><html><head></head></html>');
  }, 120_000);
  afterAll(() => rmSync(folder, { recursive: true }));
  return { folder, bundle: join(folder, 'server/sandtable.js') };
}

/** `sandtable serve` in a process of its own, with its log in a file beside its games. */
export class ServerProcess {
  child: ChildProcess;
  private readonly bundle: string;
  private readonly env: NodeJS.ProcessEnv;
  private logFile: string;

  constructor(bundle: string, env = {}) {
    this.env = env;
    this.bundle = bundle;
  }

  get log(): string {
    return readFileSync(this.logFile, 'utf8');
  }

  /** For a `Venue`, whose `stop` is then a SIGKILL. */
  readonly launch = async ({ dataDir }: ServerOptions): Promise<RunningServer> => {
    this.logFile = join(dataDir, 'server.log');
    const log = openSync(this.logFile, 'a');
    const args = [this.bundle, 'serve', '--port', '0', '--data', dataDir];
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

import { execFileSync } from 'node:child_process';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findProgram, freePort, Program } from './programs.ts';

const NOBODY = 65534;

/** Vitest's global setup: one PostgreSQL, in a folder of its own, for all the tests. */
export default async function startPostgres(project: TestProject): Promise<() => Promise<void>> {
  const [initdb, server] = [findProgram('initdb'), findProgram('postgres')];
  const folder = mkdtempSync(join(tmpdir(), 'sandtable-postgres-'));
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, env: { LC_ALL: 'C' }, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };

  execFileSync(initdb, ['-D', folder, '-U', 'sandtable', '-A', 'trust', '-E', 'UTF8', '--no-sync'], options);
  const port = await freePort();
  const postgres = new Program(server, ['-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''], options);
  await postgres.prints('ready to accept connections');
  project.provide('postgres', `postgres://sandtable@127.0.0.1:${port}`);

  return async () => {
    await postgres.stop('SIGQUIT');
    rmSync(folder, { recursive: true });
  };
}

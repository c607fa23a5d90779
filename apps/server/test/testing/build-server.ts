import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import type { TestProject } from 'vitest/node';

/** Vitest's global setup: builds the server as it ships, once for all the tests. They find it by `inject('bundle')`. */
export default async function buildServer(project: TestProject): Promise<() => void> {
  // The bundle is run from under node_modules, where it can find its dependencies.
  const cache = resolve('node_modules/.cache');
  mkdirSync(cache, { recursive: true });
  const folder = mkdtempSync(join(cache, 'sandtable-server-'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  mkdirSync(join(folder, 'web'));
  writeFileSync(join(folder, 'web/index.html'), '<!doctype html><html><head></head></html>');

  async function bundle(): Promise<void> {
    const outDir = join(folder, 'server');
    await build({ configFile: 'apps/server/vite.config.ts', logLevel: 'error', build: { outDir } });
  }
  await bundle();
  project.onTestsRerun(bundle);
  project.provide('bundle', join(folder, 'server/sandtable.js'));
  return () => rmSync(folder, { recursive: true });
}

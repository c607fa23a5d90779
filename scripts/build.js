// Builds dist/. With --if-needed, only if a source has changed since the last complete build.
import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STAMP = 'dist/.built';
const SOURCES = ['apps', 'examples', 'packages', 'schemas', 'scripts', 'package.json', 'package-lock.json'];

/** A folder's own time counts too, which is how a deleted file is noticed. */
function lastChange(path) {
  const entry = statSync(path);
  const names = entry.isDirectory() ? readdirSync(path).filter((name) => name !== 'node_modules') : [];
  return Math.max(entry.mtimeMs, ...names.map((name) => lastChange(join(path, name))));
}

const builtAt = statSync(STAMP, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (!process.argv.includes('--if-needed') || SOURCES.some((path) => lastChange(path) > builtAt)) {
  console.error('Building…');
  rmSync(STAMP, { force: true });
  const { build } = await import('vite');
  for (const app of ['server', 'web']) {
    await build({ configFile: `apps/${app}/vite.config.ts`, logLevel: 'warn' });
  }
  writeFileSync(STAMP, '');
}

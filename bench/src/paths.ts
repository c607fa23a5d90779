import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** A path from the root of the checkout. This code runs from bench/dist. */
export function inCheckout(path: string): string {
  return join(import.meta.dirname, '../..', path);
}

/** A folder that lasts as long as this process. The system's temporary one is often in memory, where a sync costs nothing. */
export function newFolder(): string {
  const folder = mkdtempSync(inCheckout('bench/dist/data-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

// Sandtable as `sandtable serve` starts it, but for its dice, and for limits that let one address be a crowd.
import { mkdtempSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { loadSystems } from '@sandtable/systems/catalogue';
import { threadsFor } from '../../../apps/server/src/bots/pool.ts';
import { scaledLimits } from '../../../apps/server/src/limits/clients.ts';
import { type RunningServer, startServer } from '../../../apps/server/src/server.ts';
import { serveParent } from '../child.ts';
import { inCheckout } from '../paths.ts';
import { diceAt } from '../recording.ts';

async function startSandtable(dataDir: string): Promise<RunningServer> {
  return startServer({
    host: '127.0.0.1',
    port: 0,
    dataDir,
    limits: scaledLimits(10),
    webDir: inCheckout('dist/web'),
    systems: await loadSystems(),
    botPool: threadsFor(pathToFileURL(inCheckout('dist/server/thread.js'))),
    dice: (_key, position) => diceAt(position),
  });
}

// Not in the system's temporary folder, which is often in memory, where a sync costs nothing.
const folder = mkdtempSync(inCheckout('bench/dist/data-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
serveParent((await startSandtable(folder)).port);

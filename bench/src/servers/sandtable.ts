// Sandtable as `sandtable serve` starts it, but for its dice, and for limits that let one address be a crowd.
import { pathToFileURL } from 'node:url';
import { loadSystems } from '@sandtable/systems/catalogue';
import { type BotPool, threadsFor } from '../../../apps/server/src/bots/pool.ts';
import { scaledLimits } from '../../../apps/server/src/limits/clients.ts';
import { type RunningServer, startServer } from '../../../apps/server/src/server.ts';
import { serveParent } from '../child.ts';
import { inCheckout, newFolder } from '../paths.ts';
import { diceAt } from '../recording.ts';

/** A recorded "Place for me" was placed by the rules, as it is on the other servers. So advice is given only on request. */
function botPool(): BotPool {
  const threads = threadsFor(pathToFileURL(inCheckout('dist/server/thread.js')));
  if (process.argv.includes('advice')) return threads;
  return {
    ...threads,
    think: async (query, purpose) => (purpose === 'advice' ? undefined : threads.think(query, purpose)),
  };
}

async function startSandtable(dataDir: string): Promise<RunningServer> {
  return startServer({
    host: '127.0.0.1',
    port: 0,
    dataDir,
    limits: scaledLimits(100),
    webDir: inCheckout('dist/web'),
    systems: await loadSystems(),
    writerScript: pathToFileURL(inCheckout('dist/server/writer.js')),
    botPool: botPool(),
    dice: (_key, position) => diceAt(position),
  });
}

const [, , folder = newFolder()] = process.argv;
const server = await startSandtable(folder);
// The one request that it takes is to shut down, as on a signal.
serveParent(server.port, () => server.close().then(() => true));

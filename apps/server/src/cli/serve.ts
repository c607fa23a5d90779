import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadSystems } from '@sandtable/systems/catalogue';
import { threadsFor } from '../bots/pool.ts';
import { isEveryAddress, isLoopback, lanAddress } from '../common/addresses.ts';
import { Failure, messageOf } from '../common/failure.ts';
import type { Hosting } from '../http/site.ts';
import { scaledLimits } from '../limits/clients.ts';
import { captureConsole, loggerAt } from '../operator/logger.ts';
import { serveMetrics } from '../operator/metrics.ts';
import { type RunningServer, startServer } from '../server.ts';
import { claimFolder } from '../storage/sqlite-folder.ts';
import type { StoreOptions } from './store.ts';

interface ServeOptions extends Hosting, StoreOptions {
  readonly port: number;
  readonly trustProxy: readonly string[];
  readonly limitScale: number;
  readonly challenges: 'on' | 'off';
  readonly logLevel: string;
  readonly metricsPort?: number;
  readonly metricsHost: string;
}

function whoCanReach({ host, publicUrl }: Hosting, port: number): string {
  if (publicUrl) return `Links lead to ${publicUrl.href}`;
  if (isLoopback(host)) {
    return 'Only this machine can reach it. To let others in, add --host 0.0.0.0 (npm start -- --host 0.0.0.0).';
  }
  const address = isEveryAddress(host) && lanAddress();
  return address
    ? `Others on your network can open http://${address}:${port}`
    : 'Other machines can reach it.';
}

function closeOnSignal(server: RunningServer): void {
  // The handlers stay on, because npm passes a Ctrl+C along and so the signal may come twice.
  const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  void signalled.then(() => server.close()).then(() => process.exit());
}

function claim(dataDir: string): void {
  let isOurs: boolean;
  try {
    isOurs = claimFolder(dataDir);
  } catch (error) {
    throw new Failure(`Cannot keep games in ${dataDir} (${messageOf(error)}).`);
  }
  if (!isOurs)
    throw new Failure(`Another server is using ${dataDir}. Stop it, or name another folder with --data.`);
}

/** `bundle` is the program's own file, in dist/server. The bot threads' script is beside it, and the client in dist/web. */
export async function serve(options: ServeOptions, bundle: URL): Promise<void> {
  // These have no command-line options, since they hold passwords and anyone on the machine can read a command line.
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = process.env;
  if (redisUrl && !databaseUrl)
    throw new Failure(
      'REDIS_URL is set, but servers can share games only in PostgreSQL. Set DATABASE_URL too.',
    );
  // Node would take an empty address to mean every address.
  if (!options.host || !options.metricsHost) throw new Failure('The address to listen on is empty.');
  if (options.metricsPort) await serveMetrics(options.metricsPort, options.metricsHost);
  const dataDir = resolve(options.data);
  if (!databaseUrl) claim(dataDir);
  const logger = loggerAt(options.logLevel);
  const server = await startServer({
    ...options,
    dataDir,
    databaseUrl,
    redisUrl,
    limits: scaledLimits(options.limitScale),
    logger,
    webDir: fileURLToPath(new URL('../web', bundle)),
    systems: await loadSystems(),
    writerScript: new URL('writer.js', bundle),
    botPool: threadsFor(new URL('thread.js', bundle)),
  });
  // The console is captured only now, so that a failure to start is printed as a plain sentence.
  captureConsole(logger);
  closeOnSignal(server);
  console.log(`Sandtable is ready at ${server.url}`);
  console.log(whoCanReach(options, server.port));
  console.log(`Games are kept in ${databaseUrl ? 'PostgreSQL' : dataDir}`);
}

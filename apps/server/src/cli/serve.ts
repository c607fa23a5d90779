import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadSystems } from '@sandtable/systems/catalogue';
import { type Command, Option } from 'commander';
import { threadsFor } from '../bots/thinkers.ts';
import { Failure } from '../failure.ts';
import { type Hosting, isEveryAddress, isLoopback, lanAddress } from '../http/site.ts';
import { type RunningServer, startServer } from '../server.ts';
import { siteUrl, wholeNumber } from './options.ts';

interface ServeOptions extends Hosting {
  readonly port: number;
  readonly data: string;
}

const SETTINGS = [
  new Option('--port <number>', 'the port to listen on')
    .env('PORT')
    .default(2567)
    .argParser(wholeNumber(0, 65535)),
  new Option('--host <address>', 'the address to listen on; 0.0.0.0 lets other machines in')
    .env('HOST')
    .default('127.0.0.1'),
  new Option('--data <folder>', 'where games are kept').env('DATA_DIR').default('data'),
  new Option('--public-url <url>', 'the address that links should have').env('PUBLIC_URL').argParser(siteUrl),
  new Option('--peer-url <url>', 'where other servers reach this one').env('PEER_URL').argParser(siteUrl),
];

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

async function serve(options: ServeOptions, bundle: URL): Promise<void> {
  // These are no options, since they hold passwords and anyone on the machine can read a command line.
  const { DATABASE_URL: databaseUrl, REDIS_URL: redisUrl } = process.env;
  if (redisUrl && !databaseUrl)
    throw new Failure(
      'REDIS_URL is set, but servers can share games only in PostgreSQL. Set DATABASE_URL too.',
    );
  // Node would take an empty address to mean every address.
  if (!options.host) throw new Failure('The address to listen on is empty.');
  const dataDir = resolve(options.data);
  const server = await startServer({
    ...options,
    dataDir,
    databaseUrl,
    redisUrl,
    webDir: fileURLToPath(new URL('../web', bundle)),
    systems: await loadSystems(),
    thinkers: threadsFor(new URL('thread.js', bundle)),
  });
  closeOnSignal(server);
  console.log(`Sandtable is ready at ${server.url}`);
  console.log(whoCanReach(options, server.port));
  console.log(`Games are kept in ${databaseUrl ? 'PostgreSQL' : dataDir}`);
}

/** `bundle` is the program's own file, in dist/server. The thinking threads' script is beside it, and the client in dist/web. */
export function addServe(program: Command, bundle: URL): void {
  const command = program.command('serve').description('serve the game');
  for (const setting of SETTINGS) {
    // Compose files and shells often pass a variable that is unset as one that is empty.
    if (setting.envVar && process.env[setting.envVar] === '') delete process.env[setting.envVar];
    command.addOption(setting);
  }
  command.action((options: ServeOptions) => serve(options, bundle));
}

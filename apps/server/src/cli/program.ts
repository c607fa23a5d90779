// Every command and option. A command's own file is loaded only to run it, so checking a file starts no server.

import { QUICK_EFFORT } from '@sandtable/engine';
import { Command } from 'commander';
import { description, version } from '../../../../package.json';
import { DEFAULT_PROXIES } from '../limits/clients.ts';
import { proxyList, setting, siteUrl, wholeNumber } from './options.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

const SERVE_SETTINGS = [
  setting('--port <number>', 'PORT', 'the port to listen on').default(2567).argParser(wholeNumber(0, 65535)),
  setting('--host <address>', 'HOST', 'the address to listen on; 0.0.0.0 lets other machines in').default(
    '127.0.0.1',
  ),
  setting('--public-url <url>', 'PUBLIC_URL', 'the address that links should have').argParser(siteUrl),
  setting('--peer-url <url>', 'PEER_URL', 'where other servers reach this one').argParser(siteUrl),
  setting('--trust-proxy <list>', 'TRUST_PROXY', 'the proxies that may say who a client is')
    .default(DEFAULT_PROXIES, 'loopback')
    .argParser(proxyList),
  setting('--limit-scale <number>', 'LIMIT_SCALE', 'multiplies the limits on clients')
    .default(1)
    .argParser(wholeNumber(1, 1000)),
  setting('--challenges <switch>', 'CHALLENGES', 'whether players may post open challenges')
    .choices(['on', 'off'])
    .default('on'),
  setting('--log-level <level>', 'LOG_LEVEL', 'what to log').choices(LOG_LEVELS).default('warn'),
  setting('--metrics-port <number>', 'METRICS_PORT', 'serve Prometheus metrics on this port').argParser(
    wholeNumber(1, 65535),
  ),
  setting('--metrics-host <address>', 'METRICS_HOST', 'the address for metrics').default('127.0.0.1'),
];

function withStoreOptions(command: Command): Command {
  return command.addOption(setting('--data <folder>', 'DATA_DIR', 'where games are kept').default('data'));
}

/** `bundle` is the program's own file. */
export function createProgram(bundle: URL): Command {
  const program = new Command('sandtable').description(description).version(version);

  const serve = withStoreOptions(program.command('serve')).description('serve the game');
  for (const each of SERVE_SETTINGS) serve.addOption(each);
  serve.action(async (options) => (await import('./serve.ts')).serve(options, bundle));

  program
    .command('simulate')
    .description('play bots against each other, and count the results')
    .argument('<scenario>', 'a scenario’s id, or the path of a scenario file')
    .option('--games <number>', 'how many games to play', wholeNumber(1, 1_000_000), 100)
    .option('--seed <text>', 'the same seed gives the same games', '1')
    .option('--bots <first,second>', 'the bots, in seat order; a solo scenario takes one', 'random,random')
    .option(
      '--effort <number>',
      'the tactician’s work, about 5 ms a decision for each 1',
      wholeNumber(1, 1000),
      QUICK_EFFORT,
    )
    .option('--json', 'print the result as one JSON object')
    .action(async (scenario, options) => (await import('./simulate.ts')).simulateScenario(scenario, options));

  program
    .command('check')
    .description('check a scenario, a force or a table, and say what it holds or what is wrong with it')
    .argument('<file>', 'a YAML file')
    .action(async (file) => (await import('./check.ts')).checkFile(file));

  program
    .command('import')
    .description('read an army list from another program, and print it as a force')
    .argument('<file>', 'a BattleScribe or New Recruit roster, an Army Forge export, or a list in text')
    .option('--system <id>', 'what the force is for: open, regiments or skirmish', 'open')
    .option('--json', 'print the list’s name, points and units in place of the force')
    .action(async (file, options) => (await import('./import.ts')).importFile(file, options));

  program
    .command('verify')
    .description('check every die and card of a finished game against its seed')
    .argument('<file>', 'the game’s record')
    .action(async (file) => (await import('./verify.ts')).verifyRecord(file));

  const games = program.command('games').description('list, delete and mark stored games');
  withStoreOptions(games.command('list'))
    .description('print each game’s id, status, revision, last change (UTC) and scenario')
    .option('--json', 'print them as JSON')
    .action(async (options) => (await import('./games.ts')).listGames(options));
  withStoreOptions(games.command('delete'))
    .description('delete games for good, with their chat and replays')
    .argument('<id...>', 'the games’ ids')
    .action(async (ids, options) => (await import('./games.ts')).deleteGames(ids, options));
  withStoreOptions(games.command('clear'))
    .description('delete the unfinished games that nobody has moved in for a time')
    .requiredOption('--idle-days <number>', 'how long', wholeNumber(1, 100_000))
    .option('--yes', 'delete them; without this they are only listed')
    .action(async (options) => (await import('./games.ts')).clearGames(options));
  withStoreOptions(games.command('mark-restored'))
    .description('give every unfinished game fresh dice, after going back to a snapshot of the disk')
    .action(async (options) => (await import('./games.ts')).markGamesRestored(options));

  const events = program.command('events').description('list and delete events');
  withStoreOptions(events.command('list'))
    .description('print each event’s id, entrants, rounds started, last change (UTC) and name')
    .option('--json', 'print them as JSON')
    .action(async (options) => (await import('./events.ts')).listEvents(options));
  withStoreOptions(events.command('delete'))
    .description('delete events for good, with their lists and rulings')
    .argument('<id...>', 'the events’ ids')
    .option('--games', 'delete their games too')
    .action(async (ids, options) => (await import('./events.ts')).deleteEvents(ids, options));

  const players = program.command('players').description('find and remove players');
  withStoreOptions(players.command('list'))
    .description('print each player’s id, number of devices, last visit (UTC) and name')
    .argument('[text]', 'only those with this id, or with this in their name')
    .option('--game <id>', 'only those who have a seat in this game')
    .option('--json', 'print them as JSON')
    .action(async (text, options) => (await import('./players.ts')).printPlayers(text, options));
  withStoreOptions(players.command('remove-name'))
    .description('take players’ names from them, and from where the public sees them')
    .argument('<id...>', 'the players’ ids')
    .action(async (ids, options) => (await import('./players.ts')).removeNames(ids, options));
  withStoreOptions(players.command('remove'))
    .description('delete players for good, with their libraries, and shut out their devices')
    .argument('<id...>', 'the players’ ids')
    .action(async (ids, options) => (await import('./players.ts')).removePlayers(ids, options));

  withStoreOptions(program.command('backup'))
    .description('copy every game, event and player to a new data folder, even while the server runs')
    .argument('<folder>', 'where to put the copy')
    .action(async (folder, options) => (await import('./backup.ts')).backUp(folder, options));

  return program;
}

import { once } from 'node:events';
import type { System } from '@sandtable/engine';
import type { DiceMaker } from '@sandtable/match';
import { LIBRARY_LIMITS, TOURNAMENT_LIMITS } from '@sandtable/protocol';
import { diceStream } from '@sandtable/record';
import type { Roller } from '@sandtable/systems/files';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { Audience } from './audience/audience.ts';
import { FEED_PATH, openFeed } from './audience/open-feed.ts';
import type { BotPool } from './bots/pool.ts';
import type { Cluster } from './cluster/cluster.ts';
import { isEveryAddress, lanAddress, localUrl } from './common/addresses.ts';
import { secureDice } from './common/secure-dice.ts';
import { DueGames } from './games/due-games.ts';
import { Games } from './games/games.ts';
import { createApp } from './http/app.ts';
import { Callers } from './http/callers.ts';
import { type Hosting, isOurOrigin } from './http/site.ts';
import { createGuards, type GuardOptions } from './limits/guards.ts';
import { DAY_MS, GameAdmin } from './operator/game-admin.ts';
import { startHousekeeping } from './operator/housekeeping.ts';
import { loggerAt } from './operator/logger.ts';
import { Challenges } from './players/challenges.ts';
import { Players } from './players/players.ts';
import { Push, type PushOptions } from './players/push/push.ts';
import { clearIdlePlayers } from './players/removal.ts';
import { Creditor } from './players/stories/creditor.ts';
import { isRoomUrl, Rooms } from './rooms/rooms.ts';
import { listen, trackSockets } from './sockets/listening.ts';
import { createUpgradingServer } from './sockets/upgrades.ts';
import { purgeBins } from './storage/item-writes.ts';
import { type DatabaseOptions, openDatabase } from './storage/open.ts';
import { Storage } from './storage/storage.ts';
import type { Tables } from './storage/tables.ts';
import { clearUnstartedTournaments } from './storage/tournament-queries.ts';
import { Keeper } from './tournaments/campaign/keeper.ts';
import { Judge } from './tournaments/judge.ts';
import { Notices } from './tournaments/notices.ts';
import { TableMaker } from './tournaments/table-maker.ts';
import { TableWatcher } from './tournaments/table-progress.ts';
import { Tournaments } from './tournaments/tournaments.ts';
import { Viewer } from './tournaments/viewer.ts';

export interface ServerOptions extends Hosting, GuardOptions, DatabaseOptions {
  /** 0 takes any free port. */
  readonly port: number;
  /** With Redis as well as PostgreSQL, the server joins a cluster. */
  readonly redisUrl?: string | undefined;
  /** Where the others reach it, if not at the address that it listens on. */
  readonly peerUrl?: URL | undefined;
  /** The folder of the built client. */
  readonly webDir: string;
  readonly systems: readonly System[];
  readonly botPool: BotPool;
  /** Whether players may post open challenges. They may, unless it is `off`. */
  readonly challenges?: 'on' | 'off';
  /** For tests. No setting or route reaches it. */
  readonly dice?: DiceMaker;
  readonly storyDice?: Roller;
  /** For tests too: a stand-in for the push services, and shorter waits. */
  readonly push?: PushOptions;
  readonly dueRoundMs?: number;
}

export interface RunningServer {
  readonly port: number;
  /** Where this machine can reach it, with no slash at the end. */
  readonly url: string;
  /** Finishes the commands in hand and ends every connection. Browsers will keep trying to come back. */
  close(): Promise<void>;
}

/** The cluster's libraries are loaded only by a server that needs them. */
async function openCluster(
  db: Kysely<Tables>,
  { databaseUrl, redisUrl }: ServerOptions,
  logger: Logger,
): Promise<Cluster | undefined> {
  if (!databaseUrl) return undefined;
  const { Cluster } = await import('./cluster/cluster.ts');
  return Cluster.open(db, { databaseUrl, redisUrl, logger }).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
}

function peerAddress({ peerUrl, host }: ServerOptions, port: number): string {
  return peerUrl?.origin ?? localUrl((isEveryAddress(host) && lanAddress()) || host, port);
}

function hasWebSocket(url: string): boolean {
  return url.startsWith(FEED_PATH) || isRoomUrl(url);
}

/** One port for the pages, the API, the players' rooms and the audience. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { host, webDir, systems, botPool, dice = diceStream, logger = loggerAt('warn') } = options;
  const db = await openDatabase(options);
  const cluster = await openCluster(db, options, logger);
  const storage = cluster?.storage ?? new Storage(db);
  const stopHousekeeping = await startHousekeeping(new GameAdmin(db), logger, {
    items: (now) => purgeBins(db, now - LIBRARY_LIMITS.binDays * DAY_MS),
    events: (now) => clearUnstartedTournaments(db, now - TOURNAMENT_LIMITS.unstartedDays * DAY_MS),
    players: (now) => clearIdlePlayers(db, now),
  });
  const guards = createGuards(storage, options, cluster?.clientNamedByPeer);
  const shared = { ownership: cluster?.storage, others: cluster?.peers };
  const push = new Push(db, logger, options.push);
  const games = new Games({
    messenger: push,
    storage,
    systems,
    dice,
    botPool,
    limits: guards.limits,
    logger,
    ...shared,
  });
  const dueGames = new DueGames(games, options.dueRoundMs);
  const rooms = new Rooms(games);
  const callers = new Callers(new Players(db, logger), guards, options);
  const challenges = new Challenges(db, games, options.challenges !== 'off');
  const creditor = new Creditor(games);
  const tournaments = new Tournaments(db);
  const watcher = new TableWatcher(games);
  const viewer = new Viewer(tournaments, watcher);
  const notices = new Notices(tournaments, push.sender, logger);
  const tableMaker = new TableMaker(games);
  const { storyDice = secureDice } = options;
  const keeper = new Keeper(games, tournaments, tableMaker, storyDice);
  const services = {
    keeper,
    tableMaker,
    tournaments,
    viewer,
    judge: new Judge(tournaments, watcher, push.sender),
    games,
    rooms,
    callers,
    challenges,
    push: push.sender,
    creditor,
    storyDice,
    guards,
  };
  const app = createApp(services, options, webDir);
  const server = createUpgradingServer(cluster?.inFrontOf(app, games, guards.clientOf) ?? app, hasWebSocket);
  const sockets = trackSockets(server);
  rooms.attach(server, guards.connections);
  const feed = openFeed(server, guards.connections, (request) => isOurOrigin(request, options));
  const audience = new Audience(feed, games);
  cluster?.attach({ server, sockets, games, audience, clientOf: guards.clientOf });

  async function close(): Promise<void> {
    const closed = once(server.close(), 'close');
    stopHousekeeping();
    challenges.stop();
    await keeper.sweeper.stop();
    await tableMaker.stop();
    await notices.stop();
    await dueGames.stop();
    await games.stop();
    await creditor.sweeper.stop();
    await cluster?.leave();
    await Promise.all([botPool.close(), push.sender.close()]);
    feed.engine.close();
    await rooms.close();
    for (const socket of sockets) socket.destroy();
    await closed;
    await storage.close();
    await cluster?.peers?.close();
    logger.info('The server has stopped');
  }

  try {
    await games.start();
    creditor.sweeper.start();
    const port = await listen(server, options.port, host);
    const address = peerAddress(options, port);
    await rooms.open(cluster?.peers?.directory(address));
    await (cluster ? cluster.join(games, address) : games.resume());
    dueGames.start();
    notices.start(options.dueRoundMs);
    tableMaker.start();
    keeper.sweeper.start();
    logger.info({ host, port }, 'The server is ready');
    return { port, url: localUrl(host, port), close };
  } catch (error) {
    await close();
    throw error;
  }
}

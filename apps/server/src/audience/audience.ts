import { NO_SUCH_GAME } from '@sandtable/protocol';
import { admissionBody } from '@sandtable/protocol/requests';
import { channelOf } from '@sandtable/record';
import { turnQueue } from '../common/turns.ts';
import type { Games } from '../games/games.ts';
import { NotHeld } from '../storage/not-held.ts';
import type { Admission, Feed, Spectator, Viewer, WatchedGame } from './feed.ts';
import { GameAudience } from './game-audience.ts';
import { Snapshots } from './snapshots.ts';

/** Serves spectators and overlays over Socket.IO. Nothing that they send reaches the game. */
export class Audience {
  /** In a cluster, what to do with a viewer whose game another server holds. */
  relay: ((viewer: Viewer, holder: string) => void) | undefined;
  private readonly gameAudiences = new Map<WatchedGame, GameAudience>();
  private readonly admitted = new Map<Spectator, () => void>();
  private readonly snapshots = new WeakMap<WatchedGame, Snapshots>();
  private readonly inOwnTurn = turnQueue();

  constructor(
    readonly feed: Feed,
    private readonly games: Games,
  ) {
    games.onDrop(() => {
      for (const [viewer, dismiss] of this.admitted) if (!games.isCurrent(viewer.data.game)) dismiss();
    });

    const holders = new WeakMap<Viewer, string>();
    feed.use(async (viewer, next) => {
      try {
        const admission = await this.admissionOf(viewer.handshake.auth);
        if (!admission) return next(new Error(NO_SUCH_GAME));
        viewer.data = admission;
        next();
      } catch (error) {
        if (this.relay && error instanceof NotHeld && error.holder) {
          holders.set(viewer, error.holder);
          return next();
        }
        games.logger.error({ err: error, game: viewer.handshake.auth.game }, 'A game did not load');
        next(new Error('The server could not open this game.'));
      }
    });

    feed.on('connection', (viewer) => {
      const holder = holders.get(viewer);
      if (holder) this.relay?.(viewer, holder);
      else this.admit(viewer, () => viewer.conn.close());
    });
  }

  /** Each viewer's admission resolves in a turn of the event loop of its own, so that no crowd holds up the players. */
  async admissionOf(auth: unknown): Promise<Admission | undefined> {
    const { data } = admissionBody.safeParse(auth);
    const game = data && (await this.games.find(data.game));
    if (!data || !game) return undefined;
    await game.broadcast.loadLog(this.games.storage);
    const { overlay = false, packs = false, token, secrets = [], caster, follows, preview = false } = data;
    const snapshots = this.snapshotsOf(game);
    while (packs && snapshots.hasPartToPack) await this.inOwnTurn(() => snapshots.packPart());
    const accesses = await this.inOwnTurn(() => game.accessByEach(secrets));
    return {
      game,
      isOverlay: overlay,
      packs,
      hostSecret: accesses.findIndex((access) => access?.isHost),
      // Hashed with the host's secret, so that a mute lasts into a rematch but a viewer cannot be tracked between hosts.
      id: token && channelOf(`${game.match.lobby.hostHash} ${token}`),
      casts: caster && channelOf(caster),
      follows,
      isPreview: preview,
    };
  }

  /** `dismiss` is called if the game is dropped from memory, and must make the viewer connect again. */
  admit(viewer: Spectator, dismiss: () => void): void {
    const { feed, games, gameAudiences, admitted } = this;
    const { game } = viewer.data;
    if (!games.isCurrent(game)) return void dismiss();
    try {
      const gameAudience =
        gameAudiences.get(game) ??
        new GameAudience(feed, game, this.snapshotsOf(game), () => gameAudiences.delete(game));
      gameAudiences.set(game, gameAudience);
      gameAudience.admit(viewer);
    } catch (error) {
      // Socket.IO would let it end the process.
      games.logger.error({ err: error, game: game.broadcast.id }, 'A viewer could not be shown a game');
      return void dismiss();
    }
    admitted.set(viewer, dismiss);
    viewer.once('disconnect', () => admitted.delete(viewer));
  }

  private snapshotsOf(game: WatchedGame): Snapshots {
    const snapshots = this.snapshots.get(game) ?? new Snapshots(game.broadcast);
    this.snapshots.set(game, snapshots);
    return snapshots;
  }
}

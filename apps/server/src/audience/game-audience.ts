import { randomUUID } from 'node:crypto';
import { now } from '../common/time.ts';
import { Casters } from './casters.ts';
import { ViewersChat } from './chat.ts';
import { ViewerFanout } from './fanout.ts';
import type { Feed, Spectator, WatchedGame } from './feed.ts';
import { type Snapshots, snapshotOf } from './snapshots.ts';

/** Viewers are recounted at most this often, so that a crowd arriving together causes one update. */
const RECOUNT_MS = 250;

/** The spectators and overlays of one game. */
export class GameAudience {
  /** Not the game's id: a server that has lost the game must not be heard by the viewers of its next holder. */
  private readonly room = randomUUID();
  private readonly people = new Set<Spectator>();
  private readonly overlays = new Set<Spectator>();
  private recount: NodeJS.Timeout | undefined;
  private readonly fanout: ViewerFanout;
  private readonly chat: ViewersChat;
  private readonly casters: Casters;
  private readonly unsubscribe: () => void;

  constructor(
    feed: Feed,
    private readonly game: WatchedGame,
    private readonly snapshots: Snapshots,
    private readonly onEmpty: () => void,
  ) {
    const { broadcast } = game;
    const fanout = new ViewerFanout(feed);
    this.fanout = fanout;
    this.chat = new ViewersChat(feed, broadcast, this.room);
    this.casters = new Casters(feed, this.room);
    this.unsubscribe = broadcast.subscribe({
      changed: (revision) => {
        if (!revision) fanout.emit('match', broadcast.view);
        else if (revision.revision === 1) fanout.emit('snapshot', snapshotOf(broadcast), now());
        else fanout.emit('revision', revision, broadcast.view);
        if (!revision) this.chat.moderate();
      },
      pointerMoved: (pointer) => fanout.emit('gesture', pointer),
    });
  }

  admit(viewer: Spectator): void {
    const { isOverlay, hostSecret } = viewer.data;
    this.fanout.add(viewer);
    this.snapshots.sendTo(viewer);
    if (hostSecret >= 0) viewer.emit('host', hostSecret);
    if (!isOverlay) this.chat.admit(viewer);
    this.casters.admit(viewer);

    const kind = isOverlay ? this.overlays : this.people;
    kind.add(viewer);
    this.count();
    viewer.once('disconnect', () => {
      kind.delete(viewer);
      this.count();
    });
  }

  private count(): void {
    this.recount ??= setTimeout(() => {
      this.recount = undefined;
      this.game.countViewers(this.people.size);
      if (this.people.size + this.overlays.size > 0) return;
      this.unsubscribe();
      this.onEmpty();
    }, RECOUNT_MS).unref();
  }
}

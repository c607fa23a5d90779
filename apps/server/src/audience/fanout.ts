import { randomUUID } from 'node:crypto';
import type { AudienceEvents } from '@sandtable/protocol';
import type { Feed, Spectator } from './feed.ts';
import { GestureSampler } from './gesture-sampler.ts';
import { LAGGING } from './slow-links.ts';

/** Writing to this many takes about half a millisecond, which is the longest that a player waits for a crowd. */
export const ROW_SEATS = 32;

type Kind = 'snapshot' | 'revision' | 'match' | 'gesture';
type Message = { [K in Kind]: readonly [K, ...Parameters<AudienceEvents[K]>] }[Kind];

interface Row {
  /** Its Socket.IO room. */
  readonly room: string;
  readonly gestures: GestureSampler;
  taken: number;
  waiting: Message[];
}

/** Whether one message makes an earlier one pointless. */
function replaces(later: Message, earlier: Message): boolean {
  if (earlier[0] === 'match') return later[0] !== 'gesture';
  if (earlier[0] !== 'gesture' || later[0] !== 'gesture' || later[1].seat !== earlier[1].seat) return false;
  // A ping happens once, so the pointer's next move must not overtake it.
  return !earlier[1].gesture.ping || later[1].gesture.ping !== undefined;
}

/** One game's viewers, in rows. One row is sent one message in each turn of the event loop, and players get in between. */
export class ViewerFanout {
  private readonly feed: Feed;
  private readonly rows = new Set<Row>();
  /** Those with something waiting, in the order of their turns. */
  private readonly due = new Set<Row>();
  private next: NodeJS.Immediate | undefined;

  constructor(feed: Feed) {
    this.feed = feed;
  }

  /** They get all that is emitted from now on, and nothing from before. */
  seat(viewer: Pick<Spectator, 'join' | 'once'>): void {
    const row = this.rowWithRoom();
    while (row.waiting.length > 0) this.sendTo(row);
    row.taken += 1;
    void viewer.join(row.room);
    viewer.once('disconnect', () => {
      row.taken -= 1;
      if (row.taken === 0) this.rows.delete(row);
    });
  }

  emit(...message: Message): void {
    for (const row of this.rows) {
      row.waiting = [...row.waiting.filter((earlier) => !replaces(message, earlier)), message];
      this.due.add(row);
    }
    this.carryOn();
  }

  private rowWithRoom(): Row {
    for (const row of this.rows) if (row.taken < ROW_SEATS) return row;
    const room = randomUUID();
    // Those who keep up get it twice, which changes nothing.
    const gestures = new GestureSampler((gesture) => this.feed.to(room).emit('gesture', gesture));
    const row: Row = { room, gestures, taken: 0, waiting: [] };
    this.rows.add(row);
    return row;
  }

  private carryOn(): void {
    const [row] = this.due;
    if (!row || this.next) return;
    this.next = setImmediate(() => {
      this.next = undefined;
      this.due.delete(row);
      this.sendTo(row);
      if (row.waiting.length > 0) this.due.add(row);
      this.carryOn();
    });
  }

  private sendTo({ room, gestures, waiting }: Row): void {
    const message = waiting.shift();
    if (!message) return;
    const everyone = this.feed.to(room);
    const viewers =
      message[0] === 'gesture' && !gestures.picks(message[1]) ? everyone.except(LAGGING) : everyone;
    const [kind, ...args] = message;
    viewers.emit(kind, ...(args as Parameters<AudienceEvents[Kind]>));
  }
}

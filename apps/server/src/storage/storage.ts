import {
  airTime,
  FORMAT,
  type GameSnapshot,
  type Match,
  type MatchHistory,
  type Outage,
  type Revision,
  resume,
  type Update,
} from '@sandtable/match';
import { type ChatLine, LIMITS } from '@sandtable/protocol';
import { type Compilable, type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import { now } from '../common/time.ts';
import { archive, type RevisionRow, rowPages } from './archive.ts';
import { commit } from './commit.ts';
import { inReadingTurn } from './reading-turns.ts';
import { SeatMarks } from './seat-marks.ts';
import { forgetSeats } from './seat-owners.ts';
import type { Tables } from './tables.ts';
import { write } from './write.ts';

const MOST_LISTED = 200;
const MOST_PARAMETERS = 1000;
/** The most that PostgreSQL will compare with an integer column. */
const LAST_REVISION = 2 ** 31 - 1;

export interface StoredGame {
  readonly match: Match;
  /** The game at a revision that has aired, or the bare table. Null in the lobby. */
  readonly base: GameSnapshot | null;
  /** All that follow `base`. */
  readonly revisions: readonly Revision[];
  readonly chat: readonly ChatLine[];
  /** It comes from a backup, and has yet to be given fresh dice. */
  readonly isRestored: boolean;
}

function revisionFrom(row: RevisionRow): Revision {
  return {
    revision: row.revision,
    time: row.time,
    action: JSON.parse(row.action),
    events: JSON.parse(row.events),
    dicePosition: row.dice_position,
    undo: JSON.parse(row.undo),
  };
}

/** Where games are kept. */
export class Storage {
  readonly marks: SeatMarks;

  constructor(readonly db: Kysely<Tables>) {
    this.marks = new SeatMarks(db);
  }

  /** Saves a change in one transaction. Without `before`, the game is new. */
  async save(update: Update, before?: Match): Promise<void> {
    const queries = [...write(this.db, update, before)];
    await (before ? this.change(before.id, queries) : commit(this.db, queries));
  }

  /** Stores the fresh dice of a game from a backup, so that it gets them once. */
  async saveRestored(update: Update, before: Match): Promise<void> {
    await this.change(before.id, [
      ...write(this.db, update, before),
      this.db.updateTable('games').set({ restored: 0 }).where('id', '=', before.id),
    ]);
  }

  async saveChat(game: string, line: ChatLine): Promise<void> {
    const row = { game, line: JSON.stringify(line), conversation: line.conversation ?? null };
    await this.change(game, [this.db.insertInto('chat').values(row)]);
  }

  /** Makes a finished game smaller. It reads back the same, so any server may do this at any time. */
  async archive({ id, play }: Match): Promise<void> {
    if (play) await archive(this.db, id, play);
  }

  /** A game that has not begun has no rematches, so its series' seat links and owners go with it. */
  async removeLobby(id: string, series: string): Promise<void> {
    await this.change(id, [
      this.db.deleteFrom('games').where('id', '=', id),
      this.db.deleteFrom('seat_links').where('series', '=', series),
      ...forgetSeats(this.db, series),
    ]);
  }

  async load(id: string): Promise<StoredGame | undefined> {
    const saved = await inReadingTurn(() => this.atLatestSnapshot(id));
    if (!saved?.base) return saved;
    const play = resume(saved.base, await this.revisions(id, saved.base.revision));
    const match = { ...saved.match, play };
    return { ...saved, match, ...(await this.unaired(match, play)) };
  }

  /** As a data URL. */
  async picture(game: string, id: string): Promise<string | undefined> {
    const query = this.db
      .selectFrom('pictures')
      .select('data_url')
      .where('game', '=', game)
      .where('id', '=', id);
    return (await query.executeTakeFirst())?.data_url;
  }

  /** The games that have a bot to move or a clock in minutes running. */
  async waking(): Promise<string[]> {
    const rows = await this.db.selectFrom('games').select('id').where('wake_at', 'is not', null).execute();
    return rows.map(({ id }) => id);
  }

  /** The games with a clock in days that need attention by now, longest overdue first. */
  async due(time: number): Promise<string[]> {
    const query = this.db
      .selectFrom('games')
      .select('id')
      .where('due_at', '<=', time)
      .where(this.isAvailable);
    return (await query.orderBy('due_at').execute()).map(({ id }) => id);
  }

  async saveDueAt(id: string, time: number | null): Promise<void> {
    await this.change(id, [this.db.updateTable('games').set({ due_at: time }).where('id', '=', id)]);
  }

  /** Those of these games that are no longer stored. */
  async missing(ids: readonly string[]): Promise<string[]> {
    const missing = new Set(ids);
    for (let from = 0; from < ids.length; from += MOST_PARAMETERS) {
      const batch = ids.slice(from, from + MOST_PARAMETERS);
      const rows = await this.db.selectFrom('games').select('id').where('id', 'in', batch).execute();
      for (const { id } of rows) missing.delete(id);
    }
    return [...missing];
  }

  /** The newest public games that may still be live for their audience. */
  async listed(time: number): Promise<string[]> {
    const query = this.db
      .selectFrom('games')
      .select('id')
      .where('listed_until', '>', time)
      .where(this.isAvailable);
    return (await query.orderBy('created_at', 'desc').limit(MOST_LISTED).execute()).map(({ id }) => id);
  }

  /** The revisions numbered above `after`, up to and including `upTo`, a page in each turn of the event loop. */
  async *pages(game: string, after = 0, upTo = LAST_REVISION): AsyncIterable<Revision[]> {
    for await (const rows of rowPages(this.db, game, after, upTo)) yield rows.map(revisionFrom);
  }

  /** All of `pages` together. */
  async revisions(game: string, after?: number, upTo?: number): Promise<Revision[]> {
    const revisions: Revision[] = [];
    for await (const page of this.pages(game, after, upTo)) revisions.push(...page);
    return revisions;
  }

  /** The latest snapshot that is from no later than a revision. That of revision 0 is the bare table. */
  async snapshotBy(game: string, revision: number): Promise<GameSnapshot> {
    const snapshot = await this.snapshot(game, revision);
    if (!snapshot) throw new Error(`Game ${game} has no snapshot by revision ${revision}`);
    return snapshot;
  }

  /** The end of a game's history, with at least the revisions above `after`. */
  async past(id: string, after: number): Promise<MatchHistory> {
    const { state, revision } = await this.snapshotBy(id, after);
    return { initial: state, revisions: await this.revisions(id, revision) };
  }

  async saveAliveAt(time: number): Promise<void> {
    await commit(this.db, [
      this.db.updateTable('pulse').set({ alive_at: time }).where('alive_at', '<', time),
    ]);
  }

  /** When a server last recorded that it was up, or 0 if none ever has. */
  async lastAlive(): Promise<number> {
    return (await this.db.selectFrom('pulse').selectAll().executeTakeFirstOrThrow()).alive_at;
  }

  async saveOutage({ from, to }: Outage): Promise<void> {
    await commit(this.db, [
      this.db.insertInto('outages').values({ down_at: from, up_at: to }),
      this.db.updateTable('pulse').set({ alive_at: to }),
    ]);
  }

  /** The times when no server was up. */
  outages(): Promise<Outage[]> {
    return this.db.selectFrom('outages').select(['down_at as from', 'up_at as to']).execute();
  }

  close(): Promise<void> {
    return this.db.destroy();
  }

  /** A SQL condition on a row of `games`: this server may serve that game. */
  protected get isAvailable(): Expression<SqlBool> {
    return sql`true`;
  }

  /** Every write to a game that exists comes through here. */
  protected async change(_game: string, queries: readonly Compilable[]): Promise<void> {
    await commit(this.db, queries);
  }

  private async atLatestSnapshot(id: string): Promise<StoredGame | undefined> {
    const game = await this.db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
    if (!game) return undefined;
    if (game.format !== FORMAT) throw new Error(`Game ${id} is in format ${game.format}, not ${FORMAT}`);

    const play = (await this.snapshot(id)) ?? null;
    return {
      match: { id, lobby: JSON.parse(game.lobby), play },
      base: play,
      revisions: [],
      chat: await this.recentChat(id),
      isRestored: game.restored !== 0,
    };
  }

  /** The end of a game, from a little before the first revision that its delay still holds. */
  private async unaired(match: Match, play: GameSnapshot): Promise<Pick<StoredGame, 'base' | 'revisions'>> {
    const hasAired = ({ time }: Pick<Revision, 'time'>): boolean => airTime(match, time) <= now();
    const revisions: Revision[] = [];
    if (match.lobby.audience.delaySeconds === 0 || hasAired(play)) return { base: play, revisions };

    let base = play;
    while (base.revision > 0 && !hasAired(base))
      base = await inReadingTurn(() => this.snapshotBy(match.id, base.revision - 1));
    for await (const page of this.pages(match.id, base.revision, play.revision)) {
      if (revisions.length === 0 && page.every(hasAired)) base = resume(base, page);
      else revisions.push(...page);
    }
    return { base, revisions };
  }

  private async snapshot(game: string, by = LAST_REVISION): Promise<GameSnapshot | undefined> {
    const query = this.db
      .selectFrom('snapshots')
      .select('play')
      .where('game', '=', game)
      .where('revision', '<=', by);
    const row = await query.orderBy('revision', 'desc').limit(1).executeTakeFirst();
    return row && JSON.parse(row.play);
  }

  private async recentChat(game: string): Promise<ChatLine[]> {
    const query = this.db.selectFrom('chat').select('line').where('game', '=', game);
    const rows = await query.orderBy('id', 'desc').limit(LIMITS.chatLines).execute();
    return rows.reverse().map(({ line }) => JSON.parse(line));
  }
}

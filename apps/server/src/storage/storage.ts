import {
  FORMAT,
  listedUntil,
  type Match,
  type Outage,
  type Past,
  type Play,
  type Revision,
  recordedRevision,
  resume,
  type Update,
  wakeTime,
} from '@sandtable/match';
import { type ChatLine, LIMITS } from '@sandtable/protocol';
import type { History } from '@sandtable/record';
import { type Expression, type Insertable, type Kysely, type Selectable, type SqlBool, sql } from 'kysely';
import { copyPictures, writePictures } from './pictures.ts';
import type { Tables } from './tables.ts';

const SNAPSHOT_EVERY = 50;
const MOST_LISTED = 200;
const MOST_PARAMETERS = 1000;
/** The most that PostgreSQL will compare with an integer column. */
const LAST_REVISION = 2 ** 31 - 1;

export interface StoredGame {
  readonly match: Match;
  /** The bare table. Null in the lobby. */
  readonly initial: Play | null;
  readonly revisions: readonly Revision[];
  readonly chat: readonly ChatLine[];
}

function revisionRow(game: string, revision: Revision): Insertable<Tables['revisions']> {
  return {
    game,
    revision: revision.revision,
    time: revision.time,
    action: JSON.stringify(revision.action),
    events: JSON.stringify(revision.events),
    dice_position: revision.dicePosition,
    undo: JSON.stringify(revision.undo),
  };
}

function revisionFrom(row: Selectable<Tables['revisions']>): Revision {
  return {
    revision: row.revision,
    time: row.time,
    action: JSON.parse(row.action),
    events: JSON.parse(row.events),
    dicePosition: row.dice_position,
    undo: JSON.parse(row.undo),
  };
}

/** The bare table is kept, for replays, and then every so often the game as it stands. */
function snapshotOf({ match, initial, revision }: Update): Play | null {
  if (initial) return initial;
  return revision && revision.revision % SNAPSHOT_EVERY === 0 ? match.play : null;
}

/** A delay may have a fraction, which PostgreSQL would refuse. */
function whole(time: number | null): number | null {
  return time === null ? null : Math.ceil(time);
}

function isSameGameRow(match: Match, before: Match): boolean {
  return (
    match.lobby === before.lobby &&
    wakeTime(match) === wakeTime(before) &&
    listedUntil(match) === listedUntil(before)
  );
}

async function writeGame(db: Kysely<Tables>, match: Match, before?: Match): Promise<void> {
  if (before && isSameGameRow(match, before)) return;
  const { id } = match;
  const wake_at = wakeTime(match);
  const listed_until = whole(listedUntil(match));
  if (!before) {
    const row = {
      id,
      format: FORMAT,
      lobby: JSON.stringify(match.lobby),
      created_at: Date.now(),
      wake_at,
      listed_until,
    };
    await db.insertInto('games').values(row).execute();
    return;
  }
  const lobby = match.lobby === before.lobby ? undefined : JSON.stringify(match.lobby);
  await db.updateTable('games').set({ lobby, wake_at, listed_until }).where('id', '=', id).execute();
}

async function write(db: Kysely<Tables>, update: Update, before?: Match): Promise<void> {
  const { match, revision, sequel } = update;
  await writeGame(db, match, before);
  await writePictures(db, update, before);
  if (revision) await db.insertInto('revisions').values(revisionRow(match.id, revision)).execute();
  const snapshot = snapshotOf(update);
  if (snapshot) {
    const row = { game: match.id, revision: snapshot.revision, play: JSON.stringify(snapshot) };
    await db.insertInto('snapshots').values(row).execute();
  }
  if (!sequel) return;
  await write(db, sequel);
  await copyPictures(db, match.id, sequel.match.id);
}

/** Where games are kept. */
export class Storage {
  private readonly db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.db = db;
  }

  /** All or nothing. Without `before`, the game is new. */
  async save(update: Update, before?: Match): Promise<void> {
    const work = (db: Kysely<Tables>): Promise<void> => write(db, update, before);
    await (before ? this.change(before.id, work) : this.db.transaction().execute(work));
  }

  async saveChat(game: string, line: ChatLine): Promise<void> {
    const row = { game, line: JSON.stringify(line) };
    await this.change(game, (db) => db.insertInto('chat').values(row).execute());
  }

  async load(id: string): Promise<StoredGame | undefined> {
    const game = await this.db.selectFrom('games').selectAll().where('id', '=', id).executeTakeFirst();
    if (!game) return undefined;
    if (game.format !== FORMAT) throw new Error(`Game ${id} is in format ${game.format}, not ${FORMAT}`);

    const snapshot = await this.snapshot(id, 'desc');
    const initial = (await this.snapshot(id, 'asc')) ?? null;
    const revisions = await this.revisions(id);
    const play = snapshot ? resume(snapshot, revisions) : null;
    return {
      match: { id, lobby: JSON.parse(game.lobby), play },
      initial,
      revisions,
      chat: await this.recentChat(id),
    };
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

  /** The games that go on by themselves. */
  async waking(): Promise<string[]> {
    const rows = await this.db.selectFrom('games').select('id').where('wake_at', 'is not', null).execute();
    return rows.map(({ id }) => id);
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
  async listed(now: number): Promise<string[]> {
    const query = this.db
      .selectFrom('games')
      .select('id')
      .where('listed_until', '>', now)
      .where(this.isAvailable);
    return (await query.orderBy('created_at', 'desc').limit(MOST_LISTED).execute()).map(({ id }) => id);
  }

  /** Those after one and up to another. */
  async revisions(game: string, after = 0, upTo = LAST_REVISION): Promise<Revision[]> {
    const query = this.db
      .selectFrom('revisions')
      .selectAll()
      .where('game', '=', game)
      .where('revision', '>', Math.min(after, LAST_REVISION))
      .where('revision', '<=', upTo);
    return (await query.orderBy('revision').execute()).map(revisionFrom);
  }

  /** The bare table of a game that has begun, and the revisions after one and up to another. */
  async past(id: string, after?: number, upTo?: number): Promise<Past> {
    const initial = await this.snapshot(id, 'asc');
    if (!initial) throw new Error(`Game ${id} has not begun`);
    return { initial: initial.state, revisions: await this.revisions(id, after, upTo) };
  }

  /** As much of the past as may leave the server. */
  async history(id: string, after: number, upTo: number): Promise<History> {
    const { initial, revisions } = await this.past(id, after, upTo);
    return { initial, revisions: revisions.map(recordedRevision) };
  }

  async showLife(now: number): Promise<void> {
    await this.db.updateTable('pulse').set({ alive_at: now }).execute();
  }

  async saveOutage({ from, to }: Outage): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db.insertInto('outages').values({ down_at: from, up_at: to }).execute();
      await db.updateTable('pulse').set({ alive_at: to }).execute();
    });
  }

  /** Notes that the server has been down since it last showed life, and gives every outage so far. */
  async comeUp(now: number): Promise<Outage[]> {
    const { alive_at } = await this.db.selectFrom('pulse').selectAll().executeTakeFirstOrThrow();
    await this.saveOutage({ from: alive_at, to: now });
    return this.db.selectFrom('outages').select(['down_at as from', 'up_at as to']).execute();
  }

  close(): Promise<void> {
    return this.db.destroy();
  }

  /** Of a row of `games`: this server may serve it. */
  protected get isAvailable(): Expression<SqlBool> {
    return sql`true`;
  }

  /** Every write to a game that exists comes through here. */
  protected async change(_game: string, work: (db: Kysely<Tables>) => Promise<unknown>): Promise<void> {
    await this.db.transaction().execute(work);
  }

  /** The first in this order: the bare table, or the latest. */
  private async snapshot(game: string, order: 'asc' | 'desc'): Promise<Play | undefined> {
    const query = this.db.selectFrom('snapshots').select('play').where('game', '=', game);
    const row = await query.orderBy('revision', order).limit(1).executeTakeFirst();
    return row && JSON.parse(row.play);
  }

  private async recentChat(game: string): Promise<ChatLine[]> {
    const query = this.db.selectFrom('chat').select('line').where('game', '=', game);
    const rows = await query.orderBy('id', 'desc').limit(LIMITS.chatLines).execute();
    return rows.reverse().map(({ line }) => JSON.parse(line));
  }
}

import type { GameEvent } from '@sandtable/engine';
import type { Lobby } from '@sandtable/match';
import { type Expression, type ExpressionBuilder, type Kysely, type SqlBool, sql } from 'kysely';
import { executeAll } from '../storage/commit.ts';
import { hasTable } from '../storage/migrations/migrate.ts';
import { forgetSeats } from '../storage/seat-owners.ts';
import { SqliteStore } from '../storage/sqlite-store.ts';
import type { Tables } from '../storage/tables.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
/** An invitation that nobody has taken in this long never will be. */
const LOBBY_DAYS = 30;

/** It searches the lobby as text, which works in both databases and on a damaged game. */
const IS_IN_SERIES = sql<boolean>`games.lobby like '%"hostHash":"' || seat_links.series || '"%'`;

type GameFilter = (games: ExpressionBuilder<Tables, 'games'>) => Expression<SqlBool>;

export interface Listing {
  readonly id: string;
  readonly scenario: string;
  readonly status: 'waiting' | 'playing' | 'finished' | 'damaged';
  readonly revision: number;
  readonly createdAt: number;
  /** The time of the last revision or, for a game still in its lobby, of its creation. */
  readonly activeAt: number;
}

function describe(lobby: string, lastEvents: string | null): Pick<Listing, 'scenario' | 'status'> {
  try {
    const scenario = (JSON.parse(lobby) as Lobby).scenario.id;
    if (lastEvents === null) return { scenario, status: 'waiting' };
    const changes = (JSON.parse(lastEvents) as GameEvent[]).flatMap((event) => event.changes);
    const isOver = changes.some((change) => change.path[0] === 'result' && change.value);
    return { scenario, status: isOver ? 'finished' : 'playing' };
  } catch {
    return { scenario: '', status: 'damaged' };
  }
}

/** Lists and deletes stored games for the operator. It ignores the audience's delay, and loads no game. */
export class GameAdmin {
  private hasSeatLinks: boolean | undefined;

  constructor(private readonly db: Kysely<Tables>) {}

  /** Oldest first. */
  async list(): Promise<Listing[]> {
    const rows = await this.db
      .selectFrom('games')
      .leftJoin('revisions as last', (join) =>
        join.onRef('last.game', '=', 'games.id').on('last.revision', '=', ({ selectFrom }) =>
          selectFrom('revisions')
            .select(({ fn }) => fn.max('revisions.revision').as('revision'))
            .whereRef('revisions.game', '=', 'games.id'),
        ),
      )
      .select(['id', 'lobby', 'created_at', 'last.revision', 'last.time', 'last.events'])
      .orderBy('created_at')
      .execute();
    return rows.map(({ id, lobby, created_at, revision, time, events }) => ({
      id,
      ...describe(lobby, events),
      revision: revision ?? 0,
      createdAt: created_at,
      activeAt: time ?? created_at,
    }));
  }

  /** The games with a clock in days running. They may look idle, but each will end by itself. */
  async onTheClock(): Promise<string[]> {
    // An older store has no such games, and lacks the column.
    if (!(await hasTable(this.db, 'seat_marks'))) return [];
    const rows = await this.db.selectFrom('games').select('id').where('due_at', 'is not', null).execute();
    return rows.map(({ id }) => id);
  }

  /** Deletes a game with its revisions and chat. False if there was no such game. */
  async delete(id: string): Promise<boolean> {
    return (await this.deleteWhere((games) => games('id', '=', id))) > 0;
  }

  /** Returns how many were deleted. A game that has begun is never cleared, and nor is a table that its event awaits. */
  clearOldLobbies(now: number): Promise<number> {
    return this.deleteWhere(({ eb, and, not, exists, selectFrom }) =>
      and([
        eb('created_at', '<', now - LOBBY_DAYS * DAY_MS),
        not(exists(selectFrom('revisions').select('game').whereRef('revisions.game', '=', 'games.id'))),
        eb('id', 'not in', selectFrom('tournament_games').select('game').where('is_closed', '=', 0)),
      ]),
    );
  }

  /** Overwrites what deleted games have left on the disk. False where that is out of our hands, as in PostgreSQL. */
  async eraseDeleted(): Promise<boolean> {
    if (!(this.db instanceof SqliteStore)) return false;
    await this.db.eraseDeleted();
    return true;
  }

  /** A series' replaced seat links are deleted only with its last game, or a revoked link would work again. */
  private async deleteWhere(filter: GameFilter): Promise<number> {
    // A store of 0.1.0 has neither `seat_links` nor `summaries`.
    this.hasSeatLinks ??= await hasTable(this.db, 'seat_links');
    return this.db.transaction().execute(async (db) => {
      const affected = db
        .selectFrom('games')
        .where(filter)
        .crossJoin('seat_links')
        .where(IS_IN_SERIES)
        .select('series')
        .distinct();
      const rows = this.hasSeatLinks ? await affected.execute() : [];
      const summaries = db
        .selectFrom('summaries')
        .select('series')
        .where('game', 'in', db.selectFrom('games').select('id').where(filter));
      const summedUp = this.hasSeatLinks ? await summaries.execute() : [];
      const { numDeletedRows } = await db.deleteFrom('games').where(filter).executeTakeFirst();
      for (const { series } of summedUp) await executeAll(db, forgetSeats(db, series));
      for (const { series } of rows) {
        await db
          .deleteFrom('seat_links')
          .where('series', '=', series)
          .where(({ not, exists, selectFrom }) =>
            not(exists(selectFrom('games').select('id').where(IS_IN_SERIES))),
          )
          .execute();
      }
      return Number(numDeletedRows);
    });
  }
}

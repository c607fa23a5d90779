import type { GameEvent } from '@sandtable/engine';
import type { Lobby } from '@sandtable/match';
import type { Kysely } from 'kysely';
import type { Tables } from '../storage/tables.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;
/** An invitation that nobody has taken in this long never will be. */
const LOBBY_DAYS = 30;

export interface Listing {
  readonly id: string;
  readonly scenario: string;
  readonly status: 'waiting' | 'playing' | 'finished' | 'damaged';
  readonly revision: number;
  readonly createdAt: number;
  /** Of the last revision or, in a lobby, the creation. */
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

/** The stored games as their operator sees them, with no delay, and without loading any. */
export class Archive {
  private readonly db: Kysely<Tables>;

  constructor(db: Kysely<Tables>) {
    this.db = db;
  }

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

  /** With its revisions and chat. False if there was no such game. */
  async delete(id: string): Promise<boolean> {
    const { numDeletedRows } = await this.db.deleteFrom('games').where('id', '=', id).executeTakeFirst();
    return numDeletedRows > 0;
  }

  /** Gives how many there were. A game that has begun is never cleared. */
  async clearOldLobbies(now: number): Promise<number> {
    const { numDeletedRows } = await this.db
      .deleteFrom('games')
      .where('created_at', '<', now - LOBBY_DAYS * DAY_MS)
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('revisions').select('game').whereRef('revisions.game', '=', 'games.id'))),
      )
      .executeTakeFirst();
    return Number(numDeletedRows);
  }
}

import type { Outage } from '@sandtable/match';
import { type Compilable, type Expression, type Kysely, type SqlBool, sql } from 'kysely';
import { executeAll } from './commit.ts';
import { IS_LIVE, type Peer } from './leases.ts';
import { NotHeld } from './not-held.ts';
import { NOW, type ServerTables, withServers } from './server-tables.ts';
import { Storage } from './storage.ts';
import type { Tables } from './tables.ts';

/** The id of this server's lease, while it has one. */
interface Holder {
  readonly id: string | undefined;
}

/** Storage that other servers may share. A game belongs to the first that asks for it, until that one's lease ends. */
export class HeldStorage extends Storage {
  private readonly shared: Kysely<Tables & ServerTables>;

  /** `onWriteFailed` is told of each write that fails. It may have been committed and only its answer lost. */
  constructor(
    db: Kysely<Tables>,
    private readonly holder: Holder,
    private readonly onWriteFailed: (game: string) => void,
  ) {
    super(db);
    this.shared = withServers(db);
  }

  /** The other server that holds a game, if one does. */
  holderOf(game: string): Promise<Peer | undefined> {
    return this.shared
      .selectFrom('games')
      .innerJoin('servers', 'servers.id', 'games.holder')
      .select(['servers.id', 'servers.address'])
      .where('games.id', '=', game)
      .where('servers.id', '<>', this.holder.id ?? '')
      .executeTakeFirst();
  }

  /**
   * Takes a game, once any write to it has finished. False if there is no such game. Throws `NotHeld` if another
   * server has it.
   */
  async take(game: string): Promise<boolean> {
    const { id } = this.holder;
    if (!id) throw new NotHeld();
    const query = this.shared.updateTable('games').set({ holder: id }).where('id', '=', game);
    if ((await query.where(this.isAvailable).executeTakeFirst()).numUpdatedRows > 0) return true;
    const row = await this.shared
      .selectFrom('games')
      .select('holder')
      .where('id', '=', game)
      .executeTakeFirst();
    if (row) throw new NotHeld(row.holder);
    return false;
  }

  /** Notes that the game is being served again, and gives the times when it was not. */
  async serve(game: string): Promise<Outage[]> {
    const outage = this.shared
      .selectFrom('games')
      .select(['id', 'unserved_since', NOW.as('now')])
      .where('id', '=', game)
      .where('unserved_since', 'is not', null)
      .where('wake_at', 'is not', null);
    await this.change(game, [
      this.shared.insertInto('game_outages').columns(['game', 'down_at', 'up_at']).expression(outage),
      this.shared.updateTable('games').set({ unserved_since: null }).where('id', '=', game),
    ]);
    const outages = this.shared.selectFrom('game_outages').where('game', '=', game);
    return [
      ...(await this.outages()),
      ...(await outages.select(['down_at as from', 'up_at as to']).execute()),
    ];
  }

  /** The games that have a bot to move or a clock in minutes running, except those that other servers hold. */
  async wakingHere(): Promise<string[]> {
    const query = this.shared.selectFrom('games').select('id').where('wake_at', 'is not', null);
    // In random order, so that servers which load games at the same time share them out.
    return (await query.where(this.isAvailable).orderBy(sql`random()`).execute()).map(({ id }) => id);
  }

  protected override get isAvailable(): Expression<SqlBool> {
    return sql`(holder is null or holder = ${this.holder.id ?? ''})`;
  }

  /** The game's row stays locked until the commit, so no other server can take it between the check and the write. */
  protected override async change(game: string, queries: readonly Compilable[]): Promise<void> {
    const id = this.holder.id ?? '';
    try {
      await this.db.transaction().execute(async (db) => {
        await withServers(db)
          .selectFrom('games')
          .innerJoin('servers', 'servers.id', 'games.holder')
          .select('games.id')
          .where('games.id', '=', game)
          .where('games.holder', '=', id)
          .where(IS_LIVE)
          .forNoKeyUpdate('games')
          .executeTakeFirstOrThrow(() => new NotHeld());
        await executeAll(db, queries);
      });
    } catch (error) {
      this.onWriteFailed(game);
      throw error;
    }
  }
}

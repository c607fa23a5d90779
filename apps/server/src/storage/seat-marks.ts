import type { Seat } from '@sandtable/engine';
import type { Kysely } from 'kysely';
import { commit } from './commit.ts';
import type { Tables } from './tables.ts';

export type Mark = Omit<Tables['seat_marks'], 'revision'> & { readonly seat: Seat };

/** How far each seat has seen a game, and what it has been told of it. A mark only ever rises. */
export class SeatMarks {
  constructor(private readonly db: Kysely<Tables>) {}

  async read({ game, seat, kind }: Mark): Promise<number | undefined> {
    const query = this.db
      .selectFrom('seat_marks')
      .select('revision')
      .where((row) => row.and({ game, seat, kind }));
    return (await query.executeTakeFirst())?.revision;
  }

  /** False if it was there already. So of all the servers that try, only one is answered true. */
  async raise(mark: Mark, revision: number): Promise<boolean> {
    const query = this.db
      .insertInto('seat_marks')
      .values({ ...mark, revision })
      .onConflict((conflict) =>
        conflict
          .columns(['game', 'seat', 'kind'])
          .doUpdateSet({ revision })
          .where('seat_marks.revision', '<', revision),
      );
    return (await commit(this.db, [query])) > 0;
  }
}

import { type Kysely, type Migration, sql } from 'kysely';

/** Marks the tables of campaigns that have yet to be added to their crews. */
export const addCampaigns: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .alterTable('tournament_games')
      .addColumn('is_owed', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
    await schema
      .createIndex('tournament_games_owed')
      .on('tournament_games')
      .column('tournament')
      .where(sql<boolean>`is_owed = 1`)
      .execute();
  },
};

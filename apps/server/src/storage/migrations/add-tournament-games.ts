import { type Kysely, type Migration, sql } from 'kysely';

/** Adds the tables of tournaments' rounds. A row is there before its game is, and stays if the game is deleted. */
export const addTournamentGames: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('tournament_games')
      .addColumn('game', 'text', (column) => column.primaryKey())
      .addColumn('tournament', 'text', (column) =>
        column.notNull().references('tournaments.id').onDelete('cascade'),
      )
      .addColumn('round', 'integer', (column) => column.notNull())
      .addColumn('table_number', 'integer', (column) => column.notNull())
      .addColumn('airs_at', 'bigint', (column) => column.notNull())
      .addColumn('made', 'integer', (column) => column.notNull().defaultTo(0).check(sql`made <= 1`))
      .addColumn('problem', 'text')
      .addColumn('updates_due', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('is_closed', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('lobby_changes', 'integer', (column) => column.notNull().defaultTo(0))
      .addColumn('result', 'text')
      .addColumn('ended_at', 'bigint')
      .addColumn('public_at', 'bigint')
      .addUniqueConstraint('tournament_games_place', ['tournament', 'round', 'table_number'])
      .execute();
    await schema
      .createIndex('tournament_games_unattended')
      .on('tournament_games')
      .column('tournament')
      .where(sql<boolean>`made = 0 or updates_due > 0`)
      .execute();
  },
};

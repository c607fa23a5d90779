import type { ColumnDefinitionBuilder, Kysely, Migration } from 'kysely';

function ofTournament(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.notNull().references('tournaments.id').onDelete('cascade');
}

/** An event outlasts its maker and its entrants. */
function ofPlayer(column: ColumnDefinitionBuilder): ColumnDefinitionBuilder {
  return column.references('players.id').onDelete('set null');
}

/** Adds events, their entrants and their files. */
export const addTournaments: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('tournaments')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('version', 'integer', (column) => column.notNull())
      .addColumn('secret_hash', 'text', (column) => column.notNull().unique())
      .addColumn('maker', 'text', ofPlayer)
      .addColumn('is_public', 'integer', (column) => column.notNull())
      .addColumn('created_at', 'bigint', (column) => column.notNull())
      .addColumn('changed_at', 'bigint', (column) => column.notNull())
      .addColumn('remind_at', 'bigint')
      .addColumn('document', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('tournaments_by_maker').on('tournaments').column('maker').execute();
    await schema.createIndex('tournaments_by_remind_at').on('tournaments').column('remind_at').execute();
    await schema
      .createIndex('tournaments_listed')
      .on('tournaments')
      .columns(['is_public', 'created_at'])
      .execute();

    await schema
      .createTable('tournament_entrants')
      .addColumn('tournament', 'text', ofTournament)
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('place', 'integer', (column) => column.notNull())
      .addColumn('player', 'text', ofPlayer)
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('drop_airs_at', 'bigint')
      .addColumn('details', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('tournament_entrants_key', ['tournament', 'id'])
      .addUniqueConstraint('tournament_entrants_by_player', ['player', 'tournament'])
      .execute();

    await schema
      .createTable('tournament_files')
      .addColumn('tournament', 'text', ofTournament)
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('contents', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('tournament_files_key', ['tournament', 'id'])
      .execute();
  },
};

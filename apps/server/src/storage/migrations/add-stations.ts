import type { Kysely, Migration } from 'kysely';

/** Overlay links that go from game to game, and what a player's needs to know of each game. */
export const addStations: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema.alterTable('summaries').addColumn('begun_at', 'bigint').execute();
    await schema.alterTable('summaries').addColumn('is_slow', 'integer').execute();

    await schema
      .createTable('stations')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('tournament', 'text', (column) =>
        column.unique().references('tournaments.id').onDelete('cascade'),
      )
      .addColumn('player', 'text', (column) => column.unique().references('players.id').onDelete('cascade'))
      .addColumn('desk_secret', 'text', (column) => column.notNull())
      .execute();

    await schema
      .createTable('station_choices')
      .addColumn('station', 'text', (column) =>
        column.notNull().references('stations.id').onDelete('cascade'),
      )
      .addColumn('airs_at', 'bigint', (column) => column.notNull())
      .addColumn('game', 'text')
      .addPrimaryKeyConstraint('station_choices_key', ['station', 'airs_at'])
      .execute();
  },
};

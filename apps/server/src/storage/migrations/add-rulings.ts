import type { Kysely, Migration } from 'kysely';

/** Adds what the judge of a tournament has ruled at each table, and the players' calls for the judge. A ruling outlasts its game. */
export const addRulings: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema
      .createTable('rulings')
      .addColumn('game', 'text', (column) =>
        column.notNull().references('tournament_games.game').onDelete('cascade'),
      )
      .addColumn('id', 'text', (column) => column.notNull())
      .addColumn('number', 'integer', (column) => column.notNull())
      .addColumn('tournament', 'text', (column) => column.notNull())
      .addColumn('time', 'bigint', (column) => column.notNull())
      .addColumn('public_at', 'bigint', (column) => column.notNull())
      .addColumn('text', 'text', (column) => column.notNull())
      .addColumn('reason', 'text', (column) => column.notNull())
      .addColumn('result', 'text')
      .addPrimaryKeyConstraint('rulings_key', ['game', 'id'])
      .execute();
    await schema.createIndex('rulings_by_tournament').on('rulings').column('tournament').execute();

    await schema
      .createTable('judge_calls')
      .addColumn('game', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
      .addColumn('seat', 'integer', (column) => column.notNull())
      .addColumn('tournament', 'text', (column) => column.notNull())
      .addColumn('time', 'bigint', (column) => column.notNull())
      .addColumn('text', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('judge_calls_key', ['game', 'seat'])
      .execute();
    await schema.createIndex('judge_calls_by_tournament').on('judge_calls').column('tournament').execute();
  },
};

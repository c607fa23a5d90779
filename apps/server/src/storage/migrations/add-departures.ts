import type { Kysely, Migration } from 'kysely';

/** Adds the time at which an entrant lost their player. */
export const addDepartures: Migration = {
  async up({ schema }: Kysely<unknown>): Promise<void> {
    await schema.alterTable('tournament_entrants').addColumn('gone_at', 'bigint').execute();
  },
};

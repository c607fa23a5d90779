import type { Generated } from 'kysely';

export interface TournamentGameTables {
  tournament_games: {
    game: string;
    tournament: string;
    round: number;
    table_number: number;
    airs_at: number;
    /** 1 once the game has been stored, or has been found impossible to make. */
    made: Generated<number>;
    /** Why it could not be made. */
    problem: string | null;
    /** Counts the changes before play begins, as revisions count those after. */
    lobby_changes: Generated<number>;
    /** A `TableResult`, as JSON. */
    result: string | null;
    ended_at: number | null;
    public_at: number | null;
  };
}

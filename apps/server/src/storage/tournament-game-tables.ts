import type { Generated } from 'kysely';

export interface TournamentGameTables {
  tournament_games: {
    game: string;
    tournament: string;
    round: number;
    table_number: number;
    airs_at: number;
    /** 1 once the game has been stored, or has been found impossible to make, and while a campaign's crews get ready. */
    made: Generated<number>;
    /** Why it could not be made. */
    problem: string | null;
    /** How many changes to the tournament the game has yet to be told of. */
    updates_due: Generated<number>;
    /** 1 if the game never began, and now will not. */
    is_closed: Generated<number>;
    /** 1 until a campaign's table has been added to its crews. */
    is_owed: Generated<number>;
    /** Counts the changes before play begins, as revisions count those after. */
    lobby_changes: Generated<number>;
    /** A `TableResult`, as JSON. */
    result: string | null;
    ended_at: number | null;
    public_at: number | null;
  };
}

/** JSON text. */
type Json = string;

export interface TournamentTables {
  tournaments: {
    id: string;
    /** Rises with every change to this row or to its entrants. */
    version: number;
    secret_hash: string;
    /** The player who made it. */
    maker: string | null;
    is_public: number;
    created_at: number;
    changed_at: number;
    /** When the present round's players are to be told that its deadline is near. */
    remind_at: number | null;
    document: Json;
  };
  /** What a player's merge or deletion must reach has a column. */
  tournament_entrants: {
    tournament: string;
    id: string;
    place: number;
    player: string | null;
    name: string;
    drop_airs_at: number | null;
    gone_at: number | null;
    details: Json;
  };
  /** Lists, the rounds' scenarios and the logo. An id is the hash of its contents. */
  tournament_files: { tournament: string; id: string; contents: Json };
}

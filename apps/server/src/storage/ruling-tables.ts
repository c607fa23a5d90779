/** Copies of what the games' lobbies hold, so that a tournament's pages load no game. */
export interface RulingTables {
  rulings: {
    game: string;
    id: string;
    /** Its place among the game's rulings, from 0. */
    number: number;
    tournament: string;
    time: number;
    public_at: number;
    /** A `Sentence` as JSON. It refers to seats, so it holds no person's name. */
    text: string;
    reason: string;
    /** The judge's `TableResult` from then on, as JSON. Null leaves the game's own. */
    result: string | null;
  };
  /** A row for each call that has not been answered or withdrawn. */
  judge_calls: { game: string; seat: number; tournament: string; time: number; text: string };
}

export interface StoryTables {
  /** The saved force that a player has brought to a seat. Like the seat, it goes on into rematches. */
  story_seats: {
    series: string;
    original_hash: string;
    /** The id of the game's copy. The row counts only while the seat has that copy. */
    force_id: string;
    player: string;
    key: string;
    timezone_offset: number;
  };
  /** A finished game that is owed to the story of a seat's force, or has been added to it. */
  story_credits: {
    game: string;
    original_hash: string;
    /** When to try next. Null once it is settled. */
    due_at: number | null;
  };
}

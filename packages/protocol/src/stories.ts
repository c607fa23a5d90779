/** Says which force of the caller's library a game's copy was made from. */
export interface SavedForce {
  readonly key: string;
  /** As `Date.getTimezoneOffset` gives it, so that the story has the date on which its owner played. */
  readonly timezoneOffset?: number | undefined;
}

/** `POST /api/games/:id/story`: what a seat's game does for the story of the force that plays it. */
export interface StoryStanding {
  /** The seat has a ready-made force, which no saved force stands for yet. */
  readonly canKeep: boolean;
  /** The game is over, and has yet to be added. */
  readonly isDue: boolean;
  /** Only the force's owner is told of it. */
  readonly force?: {
    readonly key: string;
    readonly name: string;
    readonly isInBin: boolean;
    /** A Story Phase waits for it, from this game or another. */
    readonly hasPhase: boolean;
    /** Its story's line for this game. */
    readonly game?:
      | { readonly location: string; readonly gains: string; readonly isFriendly?: boolean | undefined }
      | undefined;
  };
}

/** `/api/me/library/force/:key/story`. `Summary` and `Step` are the rules' `StorySummary` and `Step`. */
export interface PhaseView<Summary, Step> {
  readonly name: string;
  /** There is none once every Story Phase is over. */
  readonly step?: Step | undefined;
  /** There is none while the force has a mistake in it. */
  readonly summary?: Summary | undefined;
  /** The id of its latest game. */
  readonly lastGame?: string | undefined;
}

/** `GET /api/me/story-phases`: a saved force that has a Story Phase to begin or to finish. */
export interface WaitingPhase {
  readonly key: string;
  readonly name: string;
  /** That of its present step. */
  readonly prompt: string;
}

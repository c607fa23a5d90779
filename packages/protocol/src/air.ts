// A station is a set of overlay links that goes from game to game: an event's, or a player's own.

/** `GET /api/air/:id`. Nothing in it is ahead of a game's delay, and nor is the moment at which it changes. */
export interface AirView {
  readonly game: string | null;
  /** Somebody featured or pinned that game. */
  readonly isChosen: boolean;
  /** The station's event or, for a player's, that of the game. */
  readonly event: string | null;
  /** The channel of the station's desk, once it has one. */
  readonly channel: string | null;
}

/** A game to show from a time on. Null leaves it to the station. */
export interface AirChoice {
  readonly game: string | null;
  readonly airsAt: number;
}

/** For a station's owner. */
export interface StationView {
  readonly id: string;
  /** The desk's secret is its link's fragment. */
  readonly links: { readonly overlay: string; readonly desk: string };
  /** The latest, which may have yet to air. */
  readonly choice: AirChoice | null;
}

/** `/api/me/air` */
export interface OwnStation {
  readonly station: StationView | null;
}

// A player's games and seats, as the routes under `/api/me` give them.
import type { ScenarioHeading, Seat } from '@sandtable/engine';
import type { FixtureView, GameStatus, SeatView } from './views.ts';

export type Side = Pick<SeatView, 'name' | 'occupant' | 'forceName'>;

/** What a list of games shows of each. */
export interface GameOutline {
  readonly id: string;
  readonly status: GameStatus;
  readonly scenario: ScenarioHeading;
  readonly layout: string;
  readonly sides: readonly [Side, Side];
  /** Left out where the audience's delay hides it. */
  readonly score?: readonly [number, number] | undefined;
  readonly stage?: string | undefined;
  /** Left out until the game is over. Null for a draw. */
  readonly winner?: Seat | null | undefined;
  readonly delaySeconds: number;
  /** Set for a tournament's game. */
  readonly fixture?: FixtureView | undefined;
}

/** What one seat must answer, apart from its move. A rematch's `offer` is different each time that one is offered. */
export type Question =
  | { readonly kind: 'applicant' | 'proposal'; readonly seat: Seat }
  | { readonly kind: 'rematch'; readonly seat: Seat; readonly offer: string };

export type Verdict = 'won' | 'lost' | 'drawn';

/** One of `GET /api/me/games`. */
export interface OwnGame extends GameOutline {
  /** A `host` started a game of bots, and an `applicant` waits for the host to accept their force. Neither has a seat. */
  readonly role: 'player' | 'host' | 'applicant';
  readonly seats: readonly Seat[];
  /** Who has a decision to make. Null in the lobby, during a pause and at the end, and where the delay hides it. */
  readonly toMove: Seat | null;
  readonly yourTurn: boolean;
  readonly question?: Question | undefined;
  /** Only for a finished game in which the player had one seat. */
  readonly result?: Verdict | undefined;
  /** The seat is another player's, and this device has its link. */
  readonly isBorrowed: boolean;
  /** The game is over, but its audience has yet to see the end. */
  readonly isAheadOfAudience: boolean;
  /** The time of its last move or, if that is not known, of its creation. */
  readonly activeAt: number;
  /** Under a clock in days, when the time of `toMove` runs out. An outage since `activeAt` makes it later than this. */
  readonly deadline?: number | undefined;
}

/** `GET /api/me/results` */
export type Tally = Readonly<Record<Verdict, number>>;

/** What became of each secret that was sent to `POST /api/me/seats`. One that `failed` may be sent again. */
export type ClaimStatus = 'owned' | 'borrowed' | 'refused' | 'missing' | 'failed';

export interface Claims {
  /** Null if the request had no player, and none was made. */
  readonly player: string | null;
  readonly statuses: readonly ClaimStatus[];
}

/** The answer to `POST /api/games/:id/secrets`: new secrets for whatever the player has in that game. */
export interface OwnSecrets {
  readonly seats: readonly { readonly seat: Seat; readonly secret: string }[];
  readonly applicant?: string | undefined;
  readonly host?: string | undefined;
}

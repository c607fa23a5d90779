import type { Scenario, Seat } from '@sandtable/engine';
import type { GameStatus, MatchView } from './views.ts';

/** One entry of `GET /api/scenarios`. */
export interface ScenarioSummary
  extends Pick<Scenario, 'id' | 'name' | 'system' | 'summary' | 'minutes' | 'width' | 'depth'> {
  readonly seats: number;
  /** It is one of those that lead the front page. */
  readonly founding: boolean;
  /** Whether a bot can take a seat. */
  readonly hasBots: boolean;
  /** What its system's forces are measured in, and the usual sizes of a game. */
  readonly points: { readonly name: string; readonly sizes: readonly number[] };
  readonly systemName: string;
  readonly credit: string;
}

/** Absolute URLs. `seat`, `invite` and `host` carry a secret in their fragment. */
export interface GameLinks {
  readonly seat?: string;
  readonly invite?: string;
  /** For a creator who has no seat: it watches, with a host's say over the audience. */
  readonly host?: string;
  readonly watch: string;
  readonly overlay: string;
}

/** The answer to `POST /api/games`. */
export interface CreatedGame {
  readonly id: string;
  readonly links: GameLinks;
}

/** Where a guest stands. With a force of their own, they are `waiting` until the host has seen it. */
export interface Application {
  readonly status: 'seated' | 'waiting' | 'declined';
}

/** The answer to `POST /api/games/:id/join`. The link holds a seat only once they are seated. */
export interface JoinedGame extends Application {
  readonly id: string;
  readonly links: { readonly seat: string };
  /** What `/connect` would answer, for a guest who asked to `connect` and is seated. */
  readonly reservation?: object | undefined;
}

/** The answer to `POST /api/games/:id/seat-link`. */
export interface NewSeatLink {
  readonly links: { readonly seat: string };
}

/** `GET /api/games/:id`: what the audience may know. */
export interface GameSummary {
  readonly id: string;
  readonly scenario: string;
  readonly status: GameStatus;
  readonly revision: number;
  readonly score: readonly [number, number];
  /** Left out until the game is over. Null for a draw. The winner may have the lower score. */
  readonly winner?: Seat | null | undefined;
  /** Empty until play begins. */
  readonly stage: string;
  readonly match: MatchView;
}

/** `POST /api/games/:id/summary`: a game as one of its players may know it. */
export interface OwnSummary extends GameSummary {
  readonly seat: Seat;
  /** Who has a decision to make. Null in the lobby, during a pause and at the end. */
  readonly toMove: Seat | null;
}

/** The answer to `POST /api/games/:id/invitation`. */
export interface InvitationCheck {
  /** Whether that invitation would take a seat. */
  readonly valid: boolean;
  readonly match: MatchView;
}

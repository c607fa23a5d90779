import { type Signal, signal } from '@preact/signals';
import type { GameState, Reason, Seat } from '@sandtable/engine';
import type {
  Air,
  Answer,
  Ask,
  Cast,
  ChatLine,
  LogEntry,
  MatchView,
  SharedPointer,
  ViewerLine,
} from '@sandtable/protocol';
import type { GameRecord } from '@sandtable/record';
import type { PositionHistory } from './position-history.ts';

/** `missing`: there is no such game. `refused`: the seat's secret was not accepted. Both are final. */
export type ConnectionStatus = 'connecting' | 'live' | 'reconnecting' | 'missing' | 'refused';

/** What this browser knows of one game. A player's room and the audience feed fill it alike. */
export class GameStore {
  readonly status = signal<ConnectionStatus>('connecting');
  /** Null for a spectator. */
  readonly seat = signal<Seat | null>(null);
  readonly match = signal<MatchView | null>(null);
  /**
   * Null in the lobby. It is a new object only when the revision changes. A player's has the face-down values that
   * they may look at, and so must never be stored or sent.
   */
  readonly state = signal<GameState | null>(null);
  /** Every revision so far. */
  readonly log = signal<readonly LogEntry[]>([]);
  /** The revision that has just happened, to be animated. Null after catching up. Set together with `state`. */
  readonly newEntry = signal<LogEntry | null>(null);
  /** How far the server's time is ahead of `performance.now()`, which setting this machine's clock does not move. */
  readonly clockSkewMs = signal(0);
  /** For a player who has come back: the last revision that they saw, until they have been shown the rest. */
  readonly missedAfter = signal<number | null>(null);
  readonly chat = signal<readonly ChatLine[]>([]);
  readonly pointers = signal<readonly [SharedPointer, SharedPointer]>([{}, {}]);
  /** The invitation's link, for the host, while the other seat is open. */
  readonly invitation = signal<string | null>(null);
}

export type Without<Union, Key extends string> = Union extends unknown ? Omit<Union, Key> : never;

/** What a player can ask of the room. The connection adds the revision on show, and a rematch's share of the dice. */
export type PlayerRequest = Without<Ask, 'revision' | 'share' | 'accepts'> | Extract<Ask, { type: 'arrive' }>;

export interface Player {
  /** Resolves once the store shows the outcome, or with the reason why nothing changed. Never rejects. */
  ask(request: PlayerRequest): Promise<Answer>;
  /** May be called on every pointer move: it is throttled, and the last one always goes. */
  sendPointer(pointer: SharedPointer): void;
}

export interface Connection {
  readonly store: GameStore;
  /** Null for a spectator. */
  readonly player: Player | null;
  /** Set for the judge of a tournament, who has no seat, but may chat and correct. */
  readonly judge?: Pick<Player, 'ask'>;
  /** A player says whether their table is in view. */
  look?(isLooking: boolean): void;
  close(): void;
}

/** A spectator's connection to the chat and the casters. */
export interface Viewer {
  readonly chat: Signal<readonly ViewerLine[]>;
  /** Set if this browser is the host's. */
  readonly hostSecret: Signal<string | undefined>;
  /** For an overlay that follows a caster: what that caster is showing. Null while there is none. */
  readonly followed: Signal<Cast | null>;
  /** For a caster: what the server last said of their channel. */
  readonly air: Signal<Air | null>;
  /** Resolves with the reason if it is refused. */
  say(line: Omit<ViewerLine, 'viewer'>): Promise<Reason | null>;
  /** Sends a caster's view. It is dropped if the connection is down. */
  cast(cast: Cast): void;
}

/**
 * A spectator's game, which can be rewound. It comes from the audience's feed, with `viewer`, or from a file, with
 * `record`. With neither, it is a player's own replay of a delayed game.
 */
export interface SpectatorConnection extends Connection {
  readonly player: null;
  readonly positions: PositionHistory;
  readonly viewer?: Viewer;
  readonly record?: GameRecord;
}

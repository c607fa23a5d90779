import type {
  Correction,
  Force,
  ForceChange,
  Layout,
  Report,
  Scenario,
  ScenarioHeading,
  Seat,
  Sentence,
  System,
} from '@sandtable/engine';

export type GameStatus = 'waiting' | 'playing' | 'finished';

export interface SeatView {
  /** What the player typed; may be empty. */
  readonly name: string;
  /** `open` until someone accepts the invitation. The `table` plays the second side of a solo scenario. */
  readonly occupant: 'open' | 'human' | 'bot' | 'table';
  readonly force: Force['id'];
  readonly forceName: string;
  readonly online: boolean;
  /** Set if it has chosen to trust its opponent. That counts only if both have. */
  readonly trusts?: true | undefined;
  /** The SHA-256 of its share of randomness, and of the one that it has offered if it wants a rematch. */
  readonly shareHash: string;
  readonly rematchShareHash: string | null;
  /** The list that it would bring to a rematch, if that has changed since this game. */
  readonly rematchForce?: Force | undefined;
  /** How that differs from what this game left. */
  readonly rematchChanges?: readonly ForceChange[] | undefined;
}

/** What one player has asked, and the other has yet to answer. `act` names a move to take back that the log lacks. */
export type ProposalView = { readonly id: string; readonly seat: Seat } & (
  | { readonly kind: 'takeback'; readonly undoes: number; readonly act?: string | undefined }
  | { readonly kind: 'correction'; readonly correction: Correction }
  | { readonly kind: 'result'; readonly winner: Seat | null }
  | { readonly kind: 'draw' | 'pause' | 'resume' }
);

/** A seat has asked to end a pause, and these are the server's times at which it may do so unanswered. */
export interface NoticeView {
  readonly seat: Seat;
  readonly from: number;
  /** Set once the opponent has been seen at the table. */
  readonly sooner: { readonly seenAt: number; readonly from: number; readonly to: number } | null;
}

export interface AudienceView {
  readonly delaySeconds: number;
  readonly public: boolean;
  /** Whether viewers may chat, and how many have been muted. */
  readonly chat: boolean;
  readonly muted: number;
}

/** A game's place in a tournament. Rounds and tables are numbered from 1. */
export interface FixtureView {
  readonly tournament: string;
  readonly name: string;
  readonly round: number;
  readonly table: number;
  readonly deadline: number | null;
  /** A Story Phase follows it, on the event's page. */
  readonly isCampaign?: true | undefined;
  /** Who came to the table before play began. A bot is always there. */
  readonly arrived: readonly [boolean, boolean];
  /** The game never began, and now will not. */
  readonly isClosed?: true | undefined;
  /** For the audience, until the round has aired: the seats, the scenario and the layout are blank. */
  readonly isHidden?: true | undefined;
}

/** What everyone may know of a game, apart from its state. */
export interface MatchView {
  readonly id: string;
  readonly scenario: ScenarioHeading;
  readonly layout: Layout['id'];
  /** Rises whenever the host changes their force, the table, a setting, the clocks, the delay or the listing. */
  readonly edition: number;
  /** The id of a guest's request to play with a force of their own, while it waits for the host. */
  readonly applicant: string | null;
  /** Set while anyone may take the open seat. */
  readonly challenge?: { readonly postedAt: number } | undefined;
  /** Set for a tournament's game. */
  readonly fixture?: FixtureView | undefined;
  readonly location: string;
  /** Whether a game that has begun has any pictures. */
  readonly pictured: boolean;
  readonly status: GameStatus;
  readonly revision: number;
  readonly seats: readonly [SeatView, SeatView];
  /** The seat whose last command can still be taken back. */
  readonly undoableBy: Seat | null;
  /** Each seat's last edit that it can still undo, with its line in the log. Left out while there is none. */
  readonly undoableEdits?:
    | readonly { readonly seat: Seat; readonly revision: number; readonly text: Sentence }[]
    | undefined;
  /** The corrections made on trust that the other seat can still object to, oldest first. Left out while there is none. */
  readonly onTrust?: readonly { readonly seat: Seat; readonly revision: number }[] | undefined;
  /** Whether the bot or the table has been told to hurry. */
  readonly fastForward: boolean;
  /** The game that both players agreed to play next. */
  readonly rematch: string | null;
  readonly viewers: number;
  readonly audience: AudienceView;
  readonly proposal: ProposalView | null;
  /** The id of the last proposal that was turned down, and not withdrawn by its maker. */
  readonly declined: string | null;
  readonly notices: readonly NoticeView[];
  /** In an untimed game between people, the server's time from which whoever is kept waiting may claim it. */
  readonly claimableAt: number | null;
  /** The seats whose calls for the judge are waiting. Left out unless one has ever called. */
  readonly judgeCalledBy?: readonly Seat[] | undefined;
  /** Each person's time for the whole game, or for each decision. At most one is above 0. */
  readonly clockMinutes: number;
  readonly clockDays: number;
  /** Whether a player who is out of time loses, or does nothing more. It is `lose` without `clockMinutes`. */
  readonly outOfTime: 'lose' | 'dice-down';
  /** While a clock runs, the server's time at which it had the time left that the state gives. */
  readonly clockSince: number | null;
  /** The seat of the game's creator, if they took one. */
  readonly host: Seat | null;
  /** The SHA-256 of the seed, and of the seed that a rematch would have. */
  readonly commitment: string;
  readonly rematchCommitment: string;
  /** The commitment to the seed that the game was last given on being restored from a backup. */
  readonly newCommitment: string | null;
}

/** One revision, as the log shows it. */
export interface LogEntry {
  readonly revision: number;
  /** This one takes the game back to just before that revision. */
  readonly undoes?: number;
  /** The seat that made it, if it is an edit. */
  readonly editor?: Seat;
  readonly reports: readonly Report[];
}

export interface ChatLine {
  /** Null for the judge of a tournament. */
  readonly seat: Seat | null;
  readonly text: string;
  readonly time: number;
  /** For a line that was said in the lobby: the conversation that it is part of, and what its guest was called. */
  readonly conversation?: string | undefined;
  readonly name?: string;
}

/** `POST /api/games/:id/conversation`: what a would-be guest and the host have said to each other. */
export interface Conversation {
  readonly lines: readonly ChatLine[];
}

/** `GET /api/scenarios/:id`: what the lobby and the rules page need. */
export interface ScenarioDetail {
  readonly scenario: Scenario;
  readonly system: Pick<System, 'id' | 'name' | 'credit' | 'foreword'> & {
    readonly hasStories: boolean;
    readonly hasBots: boolean;
    readonly isRefereed: boolean;
  };
  /** The ready-made forces. */
  readonly forces: readonly Force[];
}

/** `GET /api/games/:id/setup`: a game's own copies of what it is played with. */
export interface GameSetup extends ScenarioDetail {
  readonly edition: number;
  readonly layout: Layout;
  /** Null for an open seat. */
  readonly fielded: readonly [Force | null, Force | null];
  /** Only the host is told. */
  readonly applicant?: {
    readonly id: string;
    readonly name: string;
    readonly force: Force;
    readonly conversation: string | undefined;
  };
}

export function detailOf(system: System, scenario: Scenario): ScenarioDetail {
  const { id, name, credit, foreword, forces, afterGame, heuristics } = system;
  return {
    scenario,
    system: {
      id,
      name,
      credit,
      foreword,
      hasStories: afterGame !== undefined,
      isRefereed: system.rules.edit === undefined,
      hasBots: heuristics !== undefined,
    },
    forces,
  };
}

import type {
  Clocks,
  Correction,
  Force,
  ForceChange,
  Layout,
  Scenario,
  Seat,
  Sentence,
} from '@sandtable/engine';
import type { NewSeed } from '@sandtable/record';

export type Occupant =
  | { readonly kind: 'open' }
  | { readonly kind: 'human'; readonly secretHash: string }
  | { readonly kind: 'bot'; readonly bot: string }
  /** The second side of a solo scenario. Its script is in the rules, so this occupant only ever tells them to continue. */
  | { readonly kind: 'table' };

export interface SeatSetup {
  readonly occupant: Occupant;
  readonly name: string;
  readonly force: Force;
  /** Its browser's contribution to the dice key. A bot or a script may give none. */
  readonly share: string;
  /** The share that it offers for a rematch, once it has asked for one. */
  readonly rematchShare: string | null;
  /** The changed list, without its pictures, that its opponent has been shown for a rematch. */
  readonly rematchForce?: Force | undefined;
  /** How that differs from what this game left. */
  readonly rematchChanges?: readonly ForceChange[] | undefined;
  /** If both seats have chosen this, a correction is made without asking. */
  readonly trusts?: boolean | undefined;
}

/** What the host has decided about those who watch. */
export interface Audience {
  /** How far behind the game they are kept. */
  readonly delaySeconds: number;
  /** The game is shown on the front page. */
  readonly public: boolean;
  /** They may chat among themselves. */
  readonly chat: boolean;
  /** The ids of the viewers who may not chat. */
  readonly muted: readonly string[];
}

/** What one player can ask, and the other must agree to. */
export type Request =
  | { readonly kind: 'takeback' }
  | { readonly kind: 'correction'; readonly correction: Correction }
  /** Only where there is no referee. A `winner` of null is a draw. */
  | { readonly kind: 'result'; readonly winner: Seat | null }
  | { readonly kind: 'draw' | 'pause' | 'resume' };

export type Proposal = {
  /** An answer names it, so that nobody agrees to one that was put in its place. */
  readonly id: string;
  readonly seat: Seat;
  /** It lapses when the game moves on from here. */
  readonly revision: number;
  /** When it was made. One that 0.1.0 stored lacks it. */
  readonly time?: number;
} & (
  | { readonly kind: 'takeback'; readonly undoes: number; readonly act?: string | undefined }
  | Exclude<Request, { kind: 'takeback' }>
);

/** A proposal that the opponent turned down. */
export interface Declined {
  readonly id: string;
  readonly seat: Seat;
  /** What was asked, in a form that can be compared. */
  readonly terms: string;
  readonly time: number;
}

/** A seat's request to end a pause. After a waiting period, it may start the clocks without an answer. */
interface ResumeNotice {
  readonly seat: Seat;
  readonly time: number;
  /** When the opponent showed that they had seen it. An open tab shows nothing, since it may have been left overnight. */
  readonly seenAt?: number;
}

/** A player whose clock runs out either loses, or does nothing more while their opponent plays on. */
export type OutOfTime = 'lose' | 'dice-down';

interface Arrival {
  readonly time: number;
  /** When they last said that they were there. */
  readonly seenAt: number;
}

/** A game's place in a tournament. Rounds and tables are numbered from 1. */
export interface Fixture {
  readonly tournament: string;
  /** The tournament's. */
  readonly name: string;
  readonly round: number;
  readonly table: number;
  readonly deadline: number | null;
  /** A Story Phase follows it, on the tournament's page. */
  readonly isCampaign?: true | undefined;
  /** When the public may know the pairing and the scenario. */
  readonly airsAt: number;
  /** Null for a bot, and for a person who did not come before play began. */
  readonly arrivals: readonly [Arrival | null, Arrival | null];
  /** When it was settled that the game will never begin. */
  readonly closedAt?: number | undefined;
}

/** Something that the judge of a tournament did. */
interface Ruling {
  /** The judge's own name for the request, so that one which is sent twice is made once. */
  readonly id: string;
  readonly time: number;
  /** It refers to no piece, so it can be read without the game. */
  readonly text: Sentence;
  readonly reason: string;
}

/** What the judge says that a game counts as. A `winner` of null is a draw, or a no-show by both. */
export interface RuledResult {
  readonly winner: Seat | null;
  readonly ending: 'played' | 'forfeit' | 'no-show';
  readonly score: readonly [number, number];
  readonly destroyed: readonly [number, number];
}

/** A player's call for the judge. */
export interface JudgeCall {
  readonly seat: Seat;
  readonly text: string;
  readonly time: number;
  /** What the clocks had at that time. */
  readonly left?: Clocks['left'] | undefined;
  /** It has been answered or withdrawn, and is kept only for its time. */
  readonly isClosed?: true;
}

/** All that is agreed outside the rules. The scenario and forces are copies, safe from later edits. */
export interface Lobby {
  /** The version of Sandtable that created the game. */
  readonly version: string;
  readonly scenario: Scenario;
  /** The host has changed a setting, so the scenario's rules may not be those of its file. */
  readonly isAdjusted?: true;
  readonly layout: Layout;
  readonly chairs: readonly [SeatSetup, SeatSetup];
  /** Null once no seat is open. `serial` rises each time that the host renews it. */
  readonly invitation: { readonly hash: string; readonly serial: number } | null;
  /** Set while anyone may take the open seat, with no invitation. */
  readonly challenge?: { readonly postedAt: number } | undefined;
  /** How long a bot or the table waits before each command. */
  readonly paceMs: number;
  /** Replaces `paceMs` with a very short wait. */
  readonly fastForward: boolean;
  /** The server's part of the dice key. */
  readonly seed: string;
  /** One for each time that the game was restored from a backup. */
  readonly newSeeds?: readonly NewSeed[] | undefined;
  /** The seed of a rematch, which must be committed to before the players offer their shares for it. */
  readonly rematchSeed: string;
  /** The id of the game that follows this one, and when that was agreed. */
  readonly rematch: string | null;
  readonly rematchTime: number | null;
  /**
   * The hash of the creator's first secret, which is also their seat's if they have one. A game shares it with its
   * rematches.
   */
  readonly hostHash: string;
  readonly audience: Audience;
  /** What each person has for the whole game. 0 leaves it untimed. */
  readonly clockMinutes: number;
  /** What each person has for each decision, in place of `clockMinutes`. */
  readonly clockDays?: number | undefined;
  /** Only with `clockMinutes`. Without it, a player who is out of time loses. */
  readonly outOfTime?: OutOfTime | undefined;
  /** The last thing that one player asked of the other, unless it was answered. */
  readonly proposal: Proposal | null;
  /** The latest proposals that were turned down, oldest first. */
  readonly declined?: readonly Declined[] | undefined;
  /** The requests to end the present pause. Only each seat's first is kept. */
  readonly notices?: readonly ResumeNotice[] | undefined;
  /** Rises when the host changes what a guest would be agreeing to. */
  readonly edition?: number;
  /** A guest with a force of their own, which the host has yet to accept. They have no seat until then. */
  readonly applicant?: (SeatSetup & { readonly id: string }) | undefined;
  /** Where the game is set, for the forces' stories. */
  readonly location?: string | undefined;
  /** Set for a tournament's game, whose terms are the organiser's. */
  readonly fixture?: Fixture | undefined;
  /** Oldest first. */
  readonly rulings?: readonly Ruling[] | undefined;
  /** Set if the judge ended the game. */
  readonly ruledResult?: RuledResult | undefined;
  /** The amendments that have not been undone, oldest first. */
  readonly amendments?: readonly RuledResult[] | undefined;
  /** Each seat's last call for the judge. */
  readonly judgeCalls?: readonly JudgeCall[] | undefined;
}

import type { ScenarioHeading, Seat } from '@sandtable/engine';
import type { Format, Scoring, Standing, TableResult } from '@sandtable/tournament';
import type { CampaignTask, CampaignView, CrewDigest, Meeting } from './campaigns.ts';
import type { GameStatus } from './views.ts';

export const TOURNAMENT_LIMITS = {
  entrants: 300,
  /** Everybody meets everybody, so this also bounds a league's rounds. */
  leagueEntrants: 64,
  /** Of Swiss, and the scenarios that can be listed. */
  rounds: 64,
  /** The entrants times the rounds of Swiss. The standings have a line for each, and a full league's have as many. */
  swissPlaces: 4096,
  nameLength: 80,
  descriptionLength: 2000,
  noteLength: 300,
  roundMinutes: 14 * 24 * 60,
  /** For a win, a draw or a loss. */
  points: 1000,
  forceSize: 100_000,
  /** In a list of events. */
  listed: 50,
  /** One that never starts is deleted after this long without a change. */
  unstartedDays: 180,
} as const;

/** What the organiser chooses, apart from the rounds' scenarios. */
export interface Terms {
  readonly name: string;
  readonly description: string;
  readonly format: Format;
  /** How many go on from Swiss to a knockout: 0, or a power of two. */
  readonly cut: number;
  readonly scoring: Scoring;
  /** The most points that a force may have. 0 leaves it to each game's own limits. */
  readonly forceSize: number;
  readonly clockMinutes: number;
  readonly clockDays: number;
  readonly outOfTime: 'lose' | 'dice-down';
  readonly delaySeconds: number;
  /** From a round's start to its deadline. 0 is none. */
  readonly roundMinutes: number;
  readonly paceMs?: number | undefined;
  readonly isSignUpOpen: boolean;
  /** Only those who have checked in are paired. */
  readonly needsCheckIn: boolean;
  /** A list waits for the organiser. Otherwise one that passes its checks is accepted. */
  readonly reviewsLists: boolean;
  /** Shown among the server's events. */
  readonly public: boolean;
}

export const DEFAULT_TERMS: Terms = {
  name: '',
  description: '',
  format: 'swiss',
  cut: 0,
  scoring: {
    win: 3,
    draw: 1,
    loss: 0,
    addsScore: false,
    tieBreaks: ['opponents', 'score-margin', 'destroyed-margin'],
  },
  forceSize: 0,
  clockMinutes: 0,
  clockDays: 0,
  outOfTime: 'lose',
  delaySeconds: 0,
  roundMinutes: 0,
  isSignUpOpen: true,
  needsCheckIn: false,
  reviewsLists: false,
  public: false,
};

/** A round's scenario and table. The public gets neither while `isHidden` and the round has not been shown. */
export interface RoundPlanView {
  readonly system: string;
  readonly isHidden: boolean;
  /** It is for a round of the knockout that follows Swiss. These come last. */
  readonly isInCut?: true | undefined;
  readonly scenario?: ScenarioHeading | undefined;
  readonly layout?: { readonly id: string; readonly name: string } | undefined;
  /** The values of the scenario's settings, by id. */
  readonly settings?: Readonly<Record<string, number>> | undefined;
}

export function swissRoundsIn(plans: readonly Pick<RoundPlanView, 'isInCut'>[]): number {
  return plans.filter(({ isInCut }) => !isInCut).length;
}

/** The most rounds that a cut can last. */
export function cutRoundsOf(cut: number): number {
  return cut > 0 ? Math.log2(cut) : 0;
}

/** An entrant hands in one for each game system that the rounds use. */
export interface ListView {
  readonly system: string;
  readonly status: 'handed-in' | 'accepted' | 'sent-back';
  /** Left out for the public until the event starts. */
  readonly name?: string | undefined;
  /** Why it was sent back. Never for the public. */
  readonly note?: string | undefined;
  /** It changes with the list's contents. Never for the public. */
  readonly version?: string | undefined;
}

export interface EntrantView {
  readonly id: string;
  readonly name: string;
  readonly bot?: string | undefined;
  readonly isSpare: boolean;
  readonly isCheckedIn: boolean;
  readonly hasDroppedOut: boolean;
  /** Why they would not be paired now, such as "No list yet". */
  readonly waitsFor?: string | undefined;
  readonly lists: readonly ListView[];
}

/** How a game stands. The public's is what the game's `Broadcast` has aired. */
export interface TableProgress {
  readonly status: GameStatus;
  /** Who has come to the table. */
  readonly arrived: readonly [boolean, boolean];
  /** Why there is no game to play. Only the judge can then give the table a result. */
  readonly problem?: string | undefined;
  readonly score?: readonly [number, number] | undefined;
  readonly stage?: string | undefined;
  readonly awaiting?: Seat | undefined;
  /** An untimed game can be paused too. */
  readonly isPausedByJudge?: true;
  /** The milliseconds that each seat has at the view's `time`. */
  readonly clocks?: { readonly left: readonly [number | null, number | null]; readonly paused: boolean };
}

export interface TableView {
  readonly game: string;
  readonly entrants: readonly [string, string];
  /** The judge's, if they have given one, and otherwise the game's. */
  readonly result?: TableResult | undefined;
  /** When the public saw its game end. */
  readonly airedAt?: number | undefined;
  readonly isRuled?: boolean | undefined;
  /** Only while there is no result. */
  readonly progress?: TableProgress | undefined;
  /** Only in a campaign. */
  readonly meeting?: Meeting | undefined;
}

export interface RoundView {
  readonly stage: Format;
  /** In a campaign: its tables are challenges, and more may be added. */
  readonly isOfChallenges?: boolean | undefined;
  readonly plan: RoundPlanView;
  readonly startedAt: number;
  readonly deadline: number | null;
  readonly tables: readonly TableView[];
  readonly bye: string | null;
}

/** Something that the judge did. Rounds and tables are numbered from 1. */
export interface RulingView {
  readonly time: number;
  readonly round: number;
  readonly table: number;
  readonly text: string;
  readonly reason: string;
}

/** In a campaign it has its crew's figures. */
interface StandingView extends Standing, Partial<Pick<CrewDigest, 'reputation' | 'caps' | 'experience'>> {
  readonly name: string;
}

/** `GET /api/events/:id`. Nothing in it is ahead of a game's delay. */
export interface TournamentView extends Terms {
  readonly id: string;
  /** The server's. */
  readonly time: number;
  readonly status: 'waiting' | 'playing' | 'finished';
  /** Its address, from the site's root. */
  readonly logo: string | null;
  /** One for each round. A league, a knockout or a cut that lasts longer goes through them again. */
  readonly plans: readonly RoundPlanView[];
  /** How many rounds there will be, as the numbers now stand. */
  readonly roundCount: number;
  readonly entrants: readonly EntrantView[];
  readonly rounds: readonly RoundView[];
  readonly standings: readonly StandingView[];
  readonly rulings: readonly RulingView[];
  readonly campaign?: CampaignView | undefined;
}

/** A player's call for the judge, until it is answered. */
export interface JudgeCall {
  readonly game: string;
  readonly seat: Seat;
  readonly text: string;
  readonly time: number;
}

/** For the holder of the organiser's secret. It has no delay, and hides nothing. */
export interface OrganiserView extends TournamentView {
  readonly links: TournamentLinks;
  /** The next round's pairings, which nobody else sees until they are published. */
  readonly draft: {
    readonly tables: readonly { readonly entrants: readonly [string, string]; readonly isRematch: boolean }[];
    readonly bye: string | null;
  } | null;
  /** There was a draft, but results or entrants have changed since. It must be made again, or discarded. */
  readonly isDraftOutdated: boolean;
  /** Why the next round cannot be paired now. */
  readonly cannotPair?: string | undefined;
  readonly calls: readonly JudgeCall[];
}

/** `GET /api/events/:id/entry`: the caller's own part in an event, with no delay. */
export interface EntryView {
  readonly entrant: EntrantView;
  /** Lists can no longer be changed. */
  readonly isLocked: boolean;
  /** The organiser dropped them, so they cannot rejoin by themselves. */
  readonly isBarred?: boolean | undefined;
  readonly task?: CampaignTask | undefined;
  /** In the latest round, or in a campaign the entrant's latest. `table` is null for the bye. */
  readonly pairing: {
    readonly round: number;
    readonly plan: RoundPlanView;
    readonly deadline: number | null;
    readonly table: {
      readonly number: number;
      readonly game: string;
      readonly seat: Seat;
      readonly opponent: string;
      readonly result?: TableResult | undefined;
      readonly meeting?: Meeting | undefined;
    } | null;
  } | null;
}

export interface TournamentLinks {
  readonly organiser: string;
  readonly page: string;
  readonly overlay: string;
}

export interface CreatedTournament {
  readonly id: string;
  readonly links: TournamentLinks;
}

/** One of `GET /api/events`, or of `GET /api/me/events`, which also gives the caller's roles. */
export interface TournamentSummary
  extends Pick<TournamentView, 'id' | 'name' | 'format' | 'status' | 'logo'> {
  readonly entrants: number;
  readonly round: number;
  readonly isSignUpOpen: boolean;
  readonly roles?: readonly ('organiser' | 'entrant')[];
  /** The caller's own part, in an unfinished event that they have entered. */
  readonly entry?: EntryView | undefined;
}

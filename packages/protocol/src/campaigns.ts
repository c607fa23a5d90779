// A campaign's own part of an event. `Summary`, `Step` and `Line` are the rules' `StorySummary`, `Step` and `StoryLine`.

export const CAMPAIGN_LIMITS = {
  /** With bots and those who have dropped out. */
  entrants: 32,
  /** The games that each crew plays. */
  rounds: 30,
  /** In a campaign for one. */
  rivals: 7,
  /** A crew as it enters, as JSON without its pictures. */
  crewBytes: 64 * 1024,
} as const;

type CrewFile = Readonly<Record<string, unknown>>;

/** What the standings and the map show of a crew. */
export interface CrewDigest {
  readonly tier: number;
  readonly reputation: number;
  readonly caps: number;
  readonly experience: number;
  readonly home?: string | undefined;
  readonly control: readonly { readonly location: string; readonly points: number }[];
  readonly isRetired: boolean;
  readonly isInStoryPhase: boolean;
}

export interface CampaignCrew extends CrewDigest {
  readonly entrant: string;
  /** Left out for the public until the campaign starts. */
  readonly name?: string | undefined;
  readonly gamesLeft: number;
}

export interface CampaignView {
  readonly system: string;
  /** How many games each crew plays: the `rounds` that it was made with. */
  readonly games: number;
  /** Entrants may challenge each other. */
  readonly challenges: boolean;
  /** One person plays against rivals. */
  readonly isSolo: boolean;
  readonly locations: readonly string[];
  /** One for each entrant who has handed in a crew, in the entrants' order. */
  readonly crews: readonly CampaignCrew[];
}

/** What a campaign adds to a table. Its entrants change seats when it is ready, if the second attacks. */
export interface Meeting {
  /** `story` waits for a Story Phase, and `preparing` for the steps before the game. Only from `ready` is there a game. */
  readonly stage: 'story' | 'preparing' | 'ready';
  /** The entrants that it waits for, until it is ready. */
  readonly awaits: readonly string[];
  /** The scenario's name and the Location, once it is ready. */
  readonly scenario?: string | undefined;
  readonly location?: string | undefined;
}

/** What a campaign asks of an entrant now. */
export type CampaignTask = 'story' | 'prepare' | 'answer-challenge';

/** `GET /api/events/:id/crews/:entrant`, as far as it has aired. The file has its pictures. */
export interface CrewView<Summary> {
  readonly system: string;
  readonly force: CrewFile;
  readonly summary: Summary;
}

/** The caller's table, until its game has been added to the crews. Rounds and tables are numbered from 1. */
export interface OwnTable<Step, Line> extends Meeting {
  readonly game: string;
  readonly round: number;
  readonly table: number;
  readonly opponent: string;
  /** What the caller is asked before the game. */
  readonly step?: Step | undefined;
  /** What both crews have been told. */
  readonly lines: readonly Line[];
}

/** `GET /api/events/:id/crew`: the caller's own crew, with no delay. The file has no pictures. */
export interface OwnCrewView<Summary, Step, Line> extends CrewView<Summary> {
  readonly entrant: string;
  readonly gamesLeft: number;
  /** Of the Story Phase in hand. Its log is in `summary`. */
  readonly step?: Step | undefined;
  readonly table?: OwnTable<Step, Line> | undefined;
  /** Why the caller can neither offer nor accept a challenge now. */
  readonly cannotChallenge?: string | undefined;
  /** Every other crew, with why it cannot be challenged. */
  readonly opponents: readonly { readonly entrant: string; readonly unavailable?: string | undefined }[];
  /** Whom the caller has challenged, and who has challenged the caller. */
  readonly offered?: string | undefined;
  readonly offers: readonly string[];
}

// What happens to forces between games, in terms that name no game. Every function is pure, and takes a force as a
// file or as a draft.
import type { Dice, Force, GameState, Refusal, RuleId, Seat } from '@sandtable/engine';
import type { RuleNote } from '../common/notes.ts';
import type { Chronicle, FileData } from './file-data.ts';

export type Roller = Pick<Dice, 'roll'>;

/** The exact chances of everything that one roll may come to. */
export interface RollOdds {
  readonly of: string;
  readonly outcomes: readonly { readonly label: string; readonly chance: number }[];
}

export interface Choice {
  readonly id: string;
  readonly label: string;
  readonly detail?: string | undefined;
  /** A heading that it shares with its neighbours. */
  readonly group?: string;
  /** It ends the step, or leaves it with nothing spent. */
  readonly role?: 'finish' | 'back';
  /** One press takes it, since it rolls nothing and spends nothing for good. */
  readonly isQuick?: boolean;
  readonly cost?: string | undefined;
  readonly odds?: readonly RollOdds[] | undefined;
  /** Why it cannot be taken. */
  readonly unavailable?: string | undefined;
  /** The unit or the Location that it concerns. */
  readonly unit?: number;
  readonly location?: string;
  /** The name of the unit that it makes, unless the answer gives one. */
  readonly name?: string;
}

export interface Step {
  readonly id: string;
  /** An answer repeats this, so that one sent twice is taken once. */
  readonly turn: number;
  readonly title: string;
  readonly prompt: string;
  readonly choices: readonly Choice[];
}

export interface Answer {
  readonly turn: number;
  readonly choice: string;
  readonly name?: string | undefined;
}

export interface StoryLine {
  readonly rule: RuleId;
  readonly text: string;
  readonly dice?: readonly number[] | undefined;
  /** In a test, the highest face that succeeds. */
  readonly need?: number | undefined;
  /** Before a game: neither seat is shown it until both have finished. */
  readonly isWithheld?: boolean;
}

export interface UnitStory {
  readonly id: number;
  readonly name: string;
  readonly games: number;
  readonly kills: number;
  readonly injuries: readonly string[];
  readonly upgrades: readonly string[];
  readonly isAbsent: boolean;
}

export interface Holding {
  readonly location: string;
  readonly points: number;
}

export interface StorySummary {
  readonly tier: number;
  readonly reputation: number;
  readonly caps: number;
  readonly parts: number;
  readonly experience: number;
  readonly isRetired: boolean;
  readonly home: string | undefined;
  readonly control: readonly Holding[];
  readonly scouting: readonly Holding[];
  readonly goals: readonly { readonly label: string; readonly done: number; readonly needed: number }[];
  readonly units: readonly UnitStory[];
  /** Each with the id of its last game. */
  readonly fallen: readonly (UnitStory & { readonly game: string })[];
  /** The ids of the games whose phases are unfinished, in the order that they are taken. */
  readonly waiting: readonly string[];
  /** Of the phase in hand, or else of the last one. */
  readonly log: readonly StoryLine[];
}

/** A unit as it now is, in words. */
export interface UnitCard extends UnitStory {
  readonly rank: string;
  /** The kind of unit, by which its skin picks an emblem. */
  readonly kind: string;
  readonly picture: string | undefined;
  readonly stats: readonly {
    readonly label: string;
    readonly title: string;
    readonly value: number;
    /** Whether its story has changed it. An injury outweighs an Upgrade. */
    readonly mark?: 'raised' | 'lowered' | undefined;
  }[];
  readonly weapons: readonly {
    readonly name: string;
    readonly profile: string;
    readonly rules: readonly RuleNote[];
  }[];
  readonly perks: readonly RuleNote[];
  readonly notes: readonly RuleNote[];
}

/** What a force's page shows besides its summary. */
export interface ForceCards {
  readonly units: readonly UnitCard[];
  /** What it would take to its next game. */
  readonly supplies: readonly RuleNote[];
  /** What it has used or found in games whose phases have yet to write that in its file. */
  readonly unsettled: string | undefined;
  /** Its rules that are played by hand. */
  readonly notes: readonly RuleNote[];
  readonly extraActions: number;
  readonly mostControl: number;
  /** What meeting its Goals brings. */
  readonly prospect: string;
}

/** A game that a force has begun, as it stands. */
export interface Outing {
  readonly id: string;
  readonly location: string;
  readonly seat: Seat;
  /** As it began that game. */
  readonly force: Force;
  readonly state: GameState;
}

export type Pair<T> = readonly [T, T];

/** The steps before one game, as far as they have gone. It is JSON to store, and holds both seats' secrets. */
export type Preparation = FileData;

export interface PreparedGame {
  readonly scenario: string;
  readonly location: string;
  /** Which of the two forces takes the game's first seat. */
  readonly attacker: Seat;
  readonly settings: Readonly<Record<string, number>>;
  /** What to send to the game. */
  readonly lists: Pair<FileData>;
  /** What to store, once: the forces, less what they spent. */
  readonly forces: Pair<FileData>;
}

type Outcome<T> = (T & { readonly refusal?: undefined }) | Refusal;

/** Its lines are for both seats. */
type Prepared = Outcome<{ readonly preparation: Preparation; readonly lines: readonly StoryLine[] }>;

export interface Campaign {
  readonly locations: readonly string[];
  /** The id of the scenario that a new force plays first. */
  readonly openingScenario: string;
  /** The force as it enters a campaign: new, with no story, and no rules of its own between games. */
  enlist(force: FileData): Outcome<{ readonly force: FileData }>;
  /** The force with a phase waiting for that game, unless it has the game already. A binding game cannot be called a friendly. */
  record(force: FileData, game: Chronicle, terms?: { readonly isBinding: boolean }): FileData;
  /** Whether a force takes anything to a game there that it must not have in two games at once. */
  hasStake(force: Force, location: string): boolean;
  /** The force with only the supplies that its `saved` self still has, less any stake that it has taken to its `others`. */
  withFreeStake(
    force: Force,
    location: string,
    saved: FileData | undefined,
    others: readonly Outing[],
  ): Force;
  /** Undefined if the force is too damaged to read. */
  summaryOf(force: FileData): StorySummary | undefined;
  cardsOf(force: FileData): ForceCards | undefined;

  /** Undefined if no phase is waiting. */
  stepOf(force: FileData): Step | undefined;
  choose(
    force: FileData,
    answer: Answer,
    dice: Roller,
  ): Outcome<{ readonly force: FileData; readonly lines: readonly StoryLine[] }>;
  /** What a rival would answer. */
  advise(force: FileData): Answer | undefined;

  /** The forces must stay as they are, and in this order, until the game is prepared. */
  prepare(forces: Pair<FileData>, dice: Roller): Prepared;
  /** Undefined while that seat has nothing to choose. Only that seat may be shown it. */
  stepBefore(forces: Pair<FileData>, preparation: Preparation, seat: Seat): Step | undefined;
  chooseBefore(
    forces: Pair<FileData>,
    preparation: Preparation,
    seat: Seat,
    answer: Answer,
    dice: Roller,
  ): Prepared;
  adviseBefore(forces: Pair<FileData>, preparation: Preparation, seat: Seat): Answer | undefined;
  /** Undefined until both seats have finished. */
  preparedGame(forces: Pair<FileData>, preparation: Preparation): PreparedGame | undefined;
}

// The pages and the API call a tournament an "event". In the code, that word means a thing that happened in a game.

import type { Seat } from '@sandtable/engine';

export const FORMATS = ['swiss', 'league', 'knockout', 'campaign'] as const;
export type Format = (typeof FORMATS)[number];

export const TIE_BREAKS = [
  'score',
  'score-margin',
  'destroyed',
  'destroyed-margin',
  'fewest-lost',
  'opponents',
  'head-to-head',
  'wins',
] as const;
export type TieBreak = (typeof TIE_BREAKS)[number];

export interface Scoring {
  /** Event points for each verdict. With all three at 0, only the scenario's score counts. */
  readonly win: number;
  readonly draw: number;
  readonly loss: number;
  /** The scenario's own total is added to them. */
  readonly addsScore: boolean;
  /** In the order that they are tried. The lot settles what they leave. */
  readonly tieBreaks: readonly TieBreak[];
}

export interface Entrant {
  readonly id: string;
  /** Drawn once, from 0 up to 1. It orders the first round, and the lower wins a tie that nothing else breaks. */
  readonly lot: number;
  /** Has dropped out, or is not to be paired yet. */
  readonly isOut: boolean;
  /** Plays only when the numbers are odd, and has no rank. */
  readonly isSpare: boolean;
}

type BySeat<T> = readonly [T, T];

export interface TableResult {
  /** Null for a draw, or when neither came. */
  readonly winner: Seat | null;
  /** `forfeit` is a game that the loser gave up, or lost on time. In a `no-show` the loser never came. */
  readonly ending: 'played' | 'forfeit' | 'no-show';
  /** The scenario's own total. */
  readonly score: BySeat<number>;
  /** The points' worth of the enemy that each seat destroyed. */
  readonly destroyed: BySeat<number>;
}

export interface Pairing {
  /** The entrants' ids, by seat. The top table is first. */
  readonly tables: readonly BySeat<string>[];
  readonly bye: string | null;
}

export interface Table {
  readonly entrants: BySeat<string>;
  readonly result?: TableResult | undefined;
}

export interface Round {
  readonly tables: readonly Table[];
  /** In a campaign: the entrants arranged its games, and more may be added. */
  readonly isOfChallenges?: boolean | undefined;
  readonly bye: string | null;
}

/** All that pairings and standings depend on. */
export interface Tournament {
  readonly format: Format;
  /** How many rounds of Swiss there are, or games for each in a campaign. A league and a knockout last as long as their numbers need. */
  readonly swissRounds: number;
  /** How many go on from Swiss to a knockout. 0 is none. */
  readonly cut: number;
  readonly scoring: Scoring;
  /** The most points that a force may have, or 0. A bye counts half of it as destroyed. */
  readonly forceSize: number;
  /** In the order that they entered. */
  readonly entrants: readonly Entrant[];
  readonly rounds: readonly Round[];
}

/** What one round was worth to an entrant. */
export interface Line {
  /** From 1. Null for a league's game that an opponent who dropped out left unplayed. */
  readonly round: number | null;
  readonly opponent: string | null;
  readonly verdict: 'won' | 'drawn' | 'lost' | 'bye' | 'walkover' | 'no-show';
  /** A knockout's rounds decide the places, and add no points after a cut. */
  readonly isKnockout: boolean;
  /** `forVerdict` and `forScore` together. */
  readonly points: number;
  readonly forVerdict: number;
  readonly forScore: number;
  /** The entrant's own, and then the opponent's. */
  readonly score: BySeat<number>;
  readonly destroyed: BySeat<number>;
}

export interface Standing {
  readonly entrant: string;
  /** From 1. Null for a spare. */
  readonly rank: number | null;
  readonly points: number;
  /** A value for each of the scoring's tie-breaks, in its order. */
  readonly tieBreaks: readonly number[];
  /** What put the entrant above the next one down. */
  readonly aheadBy: 'knockout' | 'points' | TieBreak | 'lot' | null;
  readonly lines: readonly Line[];
}

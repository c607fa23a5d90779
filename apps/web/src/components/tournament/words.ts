import { count } from '@sandtable/engine';
import {
  type CampaignTask,
  type EntryView,
  type RoundPlanView,
  swissRoundsIn,
  type TournamentView,
} from '@sandtable/protocol';
import type { Format, Scoring, TieBreak } from '@sandtable/tournament';

export const FORMAT_NAMES: Readonly<Record<Format, string>> = {
  swiss: 'Swiss',
  league: 'League',
  knockout: 'Knockout',
  campaign: 'Campaign',
};

/** `name` heads a column. */
export const TIE_BREAK_WORDS: Readonly<Record<TieBreak, { name: string; meaning: string }>> = {
  score: { name: 'Score', meaning: 'the scenarios’ scores, added up' },
  'score-margin': { name: 'Margin', meaning: 'their scores less their opponents’' },
  destroyed: { name: 'Destroyed', meaning: 'the points’ worth of the enemy destroyed' },
  'destroyed-margin': { name: 'Net destroyed', meaning: 'points destroyed less points lost' },
  'fewest-lost': { name: 'Points lost', meaning: 'the points’ worth of their own lost, fewest first' },
  opponents: { name: 'Opponents', meaning: 'the average of their opponents’ points' },
  'head-to-head': { name: 'Head to head', meaning: 'wins less losses against those who are level with them' },
  wins: { name: 'Wins', meaning: 'games won, with byes and walkovers' },
};

const DAY_MINUTES = 24 * 60;

/** By how many rounds follow. */
const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

/** How a round is paired, even if it is yet to come. Rounds are numbered from 1. */
export function stageOfRound({ format, cut, plans, rounds }: TournamentView, round: number): Format {
  return (
    rounds[round - 1]?.stage ??
    (format === 'swiss' && cut > 0 && round > swissRoundsIn(plans) ? 'knockout' : format)
  );
}

/** "Round 2" or "Semi-finals". */
export function roundName(view: TournamentView, round: number): string {
  const name = stageOfRound(view, round) === 'knockout' && LAST_ROUNDS[view.roundCount - round];
  return name || `Round ${round}`;
}

/** "90 minutes", "3 hours", "2 days". */
export function describeDuration(minutes: number): string {
  if (minutes % DAY_MINUTES === 0) return count(minutes / DAY_MINUTES, 'day');
  return minutes % 60 === 0 ? count(minutes / 60, 'hour') : count(minutes, 'minute');
}

export function describePlan({ scenario, layout }: RoundPlanView): string {
  if (!scenario) return 'Hidden until the round';
  return layout ? `${scenario.name} · ${layout.name}` : scenario.name;
}

export function describeScoring({ win, draw, loss, addsScore }: Scoring): string {
  if (win === 0 && draw === 0 && loss === 0) return 'Each game is worth the scenario’s own score.';
  const verdicts = `A win is worth ${count(win, 'point')}, a draw ${draw} and a loss ${loss}`;
  return addsScore ? `${verdicts}, and the scenario’s own score is added.` : `${verdicts}.`;
}

const NUMBERS = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 2, useGrouping: false });

export function formatPoints(value: number): string {
  return NUMBERS.format(value || 0).replace('-', '−');
}

const TASKS: Readonly<Record<CampaignTask, string>> = {
  story: 'Your Story Phase is waiting',
  prepare: 'Get ready for your game',
  'answer-challenge': 'You are challenged',
};

/** What an event is waiting for an entrant to do, once they are in play. */
export function describeCall({ task, pairing }: EntryView): string | undefined {
  if (task) return TASKS[task];
  const table = pairing?.table;
  return table && !table.result && (table.meeting?.stage ?? 'ready') === 'ready'
    ? 'Your table is ready'
    : undefined;
}

export type NameOf = (entrant: string) => string;

export function namesIn({ entrants }: Pick<TournamentView, 'entrants'>): NameOf {
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  return (entrant) => names.get(entrant) ?? '';
}

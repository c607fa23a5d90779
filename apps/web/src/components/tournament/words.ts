import { count } from '@sandtable/engine';
import type { RoundPlanView, TournamentView } from '@sandtable/protocol';
import type { Format, Scoring, TieBreak } from '@sandtable/tournament';

export const FORMAT_NAMES: Readonly<Record<Format, string>> = {
  swiss: 'Swiss',
  league: 'League',
  knockout: 'Knockout',
};

/** `name` heads a column. */
export const TIE_BREAK_WORDS: Readonly<Record<TieBreak, { name: string; meaning: string }>> = {
  score: { name: 'Score', meaning: 'the scenarios’ scores, added up' },
  'score-margin': { name: 'Margin', meaning: 'their scores less their opponents’' },
  destroyed: { name: 'Destroyed', meaning: 'the points’ worth of the enemy destroyed' },
  'destroyed-margin': { name: 'Net destroyed', meaning: 'points destroyed less points lost' },
  'fewest-lost': { name: 'Points lost', meaning: 'the points’ worth of their own lost, fewest first' },
  opponents: { name: 'Opponents', meaning: 'how well their opponents have done' },
  'head-to-head': { name: 'Head to head', meaning: 'the games among those who are level' },
  wins: { name: 'Wins', meaning: 'the number of games won' },
};

/** By how many rounds follow. */
const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

/** "Round 2" or "Semi-finals". Rounds are numbered from 1. */
export function roundName({ format, cut, roundCount, rounds }: TournamentView, round: number): string {
  const toCome = roundCount - round;
  const stage = rounds[round - 1]?.stage ?? (2 ** toCome < cut ? 'knockout' : format);
  return (stage === 'knockout' && LAST_ROUNDS[toCome]) || `Round ${round}`;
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

export type NameOf = (entrant: string) => string;

export function namesIn({ entrants }: Pick<TournamentView, 'entrants'>): NameOf {
  const names = new Map(entrants.map(({ id, name }) => [id, name]));
  return (entrant) => names.get(entrant) ?? '';
}

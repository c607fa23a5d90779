import { count } from '@sandtable/engine';
import type { TournamentView } from '@sandtable/protocol';
import { recordOf } from '../../../components/tournament/Standings.tsx';
import { FORMAT_NAMES, formatPoints, roundName } from '../../../components/tournament/words.ts';
import { hasResults, isRoundOver, ranked } from './standing.ts';

/** What an event's card says. */
export interface Billing {
  readonly status: string;
  readonly headline: string;
  readonly detail: string | undefined;
}

function lastWords(view: TournamentView): Billing {
  const [leader] = ranked(view);
  if (!leader || !hasResults(view))
    return { status: 'The event is over', headline: 'Thanks for watching', detail: undefined };
  const points = `${formatPoints(leader.points)} ${leader.points === 1 ? 'point' : 'points'}`;
  return { status: 'Winner', headline: leader.name, detail: `${recordOf(leader, view)} · ${points}` };
}

export function billingOf(view: TournamentView): Billing {
  const { status, rounds, plans } = view;
  const round = rounds.at(-1);
  // An event that is ended early may still have games in play.
  if (round && !isRoundOver(view)) {
    const hasBegun = round.tables.some(({ result, progress }) => result || progress?.status === 'playing');
    const headline = roundName(view, rounds.length);
    return { status: hasBegun ? 'In play' : 'Coming up', headline, detail: round.plan.scenario?.name };
  }
  if (status === 'finished') return lastWords(view);
  if (!round) {
    const players = view.entrants.filter(({ hasDroppedOut }) => !hasDroppedOut).length;
    return { status: FORMAT_NAMES[view.format], headline: 'Starting soon', detail: count(players, 'player') };
  }
  const next = plans[rounds.length % plans.length];
  return { status: 'Next', headline: roundName(view, rounds.length + 1), detail: next?.scenario?.name };
}

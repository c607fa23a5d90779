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

export function billingOf(view: TournamentView): Billing {
  const { status, rounds, plans, roundCount } = view;
  const [leader] = ranked(view);
  if (status === 'finished') {
    if (!leader || !hasResults(view))
      return { status: 'The event is over', headline: 'Thanks for watching', detail: undefined };
    const detail = `${recordOf(leader, view)} · ${formatPoints(leader.points)} ${leader.points === 1 ? 'point' : 'points'}`;
    return { status: 'Winner', headline: leader.name, detail };
  }
  const round = rounds.at(-1);
  if (!round) {
    const players = view.entrants.filter(({ hasDroppedOut }) => !hasDroppedOut).length;
    return { status: FORMAT_NAMES[view.format], headline: 'Starting soon', detail: count(players, 'player') };
  }
  if (!isRoundOver(view) || rounds.length >= roundCount)
    return {
      status: 'Coming up',
      headline: roundName(view, rounds.length),
      detail: round.plan.scenario?.name,
    };
  const next = plans[rounds.length % plans.length];
  return { status: 'Next', headline: roundName(view, rounds.length + 1), detail: next?.scenario?.name };
}

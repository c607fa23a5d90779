import type { TournamentView } from '@sandtable/protocol';
import type { Line } from '@sandtable/tournament';
import { settledDraw } from './knockout.ts';

/** What a game that an entrant had no chance to play is worth. */
export function describeUnplayedWin({ forceSize }: Pick<TournamentView, 'forceSize'>): string {
  return `a win, with the round’s best winning score${forceSize > 0 ? ' and half the force size destroyed' : ''}`;
}

export const FORFEIT_RULE =
  'A forfeit’s loser scores 0, and its winner at least the round’s best winning score.';

export const NO_SHOW_RULE =
  'Not coming earns nothing, and counts in the tie-breaks as the round’s heaviest defeat.';

/** Why a round is worth something other than what its game shows, if it is. */
export function explainLine(
  view: Pick<TournamentView, 'format' | 'forceSize' | 'rounds' | 'standings'>,
  line: Line,
): string | undefined {
  const { round, opponent, verdict, isKnockout } = line;
  const table = view.rounds[(round ?? 0) - 1]?.tables.find(({ entrants }) =>
    entrants.includes(opponent ?? ''),
  );
  const draw = isKnockout && table && settledDraw(view, table, table.entrants[1] === opponent ? 0 : 1);
  if (draw) return `A knockout’s draw must be settled, and this one was ${draw}.`;
  if (isKnockout && view.format !== 'knockout') return 'The knockout decides the places, and adds no points.';
  if (round === null)
    return `The opponent left before they met, which counts as ${describeUnplayedWin(view)}.`;
  if (verdict === 'bye' && view.format === 'league') return 'A league’s bye is a rest, and earns nothing.';
  if (verdict === 'bye') return `A bye counts as ${describeUnplayedWin(view)}.`;
  if (verdict === 'walkover')
    return `The opponent did not come, which counts as ${describeUnplayedWin(view)}.`;
  if (verdict === 'no-show') return NO_SHOW_RULE;
  if (table?.result?.ending !== 'forfeit') return undefined;
  const { score } = table.result;
  const ownFirst = table.entrants[1] === opponent ? score : [score[1], score[0]];
  return `The game was forfeited at ${ownFirst.join(' : ')}. ${FORFEIT_RULE}`;
}

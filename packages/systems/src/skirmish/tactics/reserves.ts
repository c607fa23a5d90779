import type { Seat } from '@sandtable/engine';
import { ruleOf } from '../../common/scenario-rules.ts';
import { sum } from '../../common/sum.ts';
import type { Chem } from '../crew.ts';
import { ployBarred } from '../stash.ts';
import type { Board } from './board.ts';

/** What each Ploy Token or Chem is worth keeping in the last Round, in points. It is spent on anything that gains more. */
const PLOY_TOKEN = 0.25;
const LASSO = 0.2;
const CHEM_WORTH: Readonly<Record<Chem, number>> = {
  'rad-x': 0.01,
  'nuka-cola': 0.02,
  mentats: 0.04,
  stimpak: 0.05,
  buffout: 0.07,
  psycho: 0.08,
  jet: 0.12,
  whiskey: 0.06,
  'nuka-cola-dark': 0.04,
  'day-tripper': 0.05,
  'psycho-jet': 0.16,
  'med-x': 0.2,
};

/** With more Rounds to come, a better use is likelier. */
function keepingFactor({ roundsAfter }: Board): number {
  return 1 + Math.min(2, roundsAfter);
}

export function chemWorth(board: Board, chem: Chem): number {
  return CHEM_WORTH[chem] * keepingFactor(board);
}

function lassoWorth(board: Board, seat: Seat): number {
  return ruleOf(board.state, 'lasso') && !ployBarred(board.state, seat, 'lasso')
    ? LASSO * keepingFactor(board)
    : 0;
}

/** What spending a Ploy Token gives up. The last one takes the chance of a Lasso with it. */
export function ployCost(board: Board, seat: Seat, ploy: string): number {
  const losesLasso = ploy === 'lasso' || board.state.stashes[seat].ployTokens === 1;
  return PLOY_TOKEN * keepingFactor(board) + (losesLasso ? lassoWorth(board, seat) : 0);
}

/** Ploys are left out: each is used by a rule of thumb, never by comparing positions. */
export function chemsInHand(board: Board, seat: Seat): number {
  return sum(board.state.stashes[seat].chems, (chem) => chemWorth(board, chem));
}

/** In points. One that is not spent keeps for the crew's next game in this Location. */
export const SCOUTING_POINT_WORTH = 0.06;

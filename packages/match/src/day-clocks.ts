// A clock in days gives a fixed time for each decision, where one in minutes gives a total for the game.
import { type Clocks, type GameState, isAidEdit, opponent, SEATS, type Seat } from '@sandtable/engine';
import type { Action } from './history.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** The seats whose time starts afresh. Nothing that a player can repeat alone renews their own. */
function renewedBy(action: Action, before: GameState, after: GameState): readonly Seat[] {
  switch (action.kind) {
    case 'command':
    case 'takeback':
    case 'clocks':
    case 'restore':
      return SEATS;
    case 'correction':
    case 'objection':
    case 'ruling':
      return before.awaiting?.seat === after.awaiting?.seat ? [] : SEATS;
    case 'edit': {
      // Anyone may pass an open table's turn and take it back, so what counts is that the opponent has played.
      const waiting = opponent(action.seat);
      return isAidEdit(action.edit) || before.awaiting?.seat === waiting ? [] : [waiting];
    }
    default:
      return [];
  }
}

export function renewClocks(clocks: Clocks, action: Action, before: GameState, after: GameState): Clocks {
  const { perDecision } = clocks;
  if (!perDecision) return clocks;
  const renewed = renewedBy(action, before, after);
  const leftOf = (seat: Seat): number | null =>
    clocks.left[seat] !== null && renewed.includes(seat) ? perDecision : clocks.left[seat];
  return { ...clocks, left: [leftOf(0), leftOf(1)] };
}

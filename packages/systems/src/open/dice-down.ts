import {
  DICE_DOWN,
  type Game,
  type GameState,
  isDiceDown,
  opponent,
  putDiceDown,
  REFEREE,
  refuseEdit,
  type Seat,
  scoreOf,
} from '@sandtable/engine';
import { leaderOf } from '../common/ending.ts';
import type { OpenEdit } from './edits/edit.ts';
import { endGame, turnOf } from './rounds.ts';

/** A player who is out of time still keeps the books: casualties, counters, the round and the score. */
const BOOKKEEPING: readonly OpenEdit['kind'][] = [
  'put-away',
  'tray',
  'counter',
  'clear-trails',
  'round',
  'score',
  'measure',
];

/** The turn goes to the opponent. Once both are out, the score decides the game. */
export function runOutOfTime(game: Game<GameState, never>, seat: Seat): void {
  putDiceDown(game, seat);
  if (isDiceDown(game.state, opponent(seat)))
    endGame(game, leaderOf(scoreOf(game.state)), {
      rule: DICE_DOWN,
      text: 'Both ran out of time, so the score stands.',
    });
  else game.note(REFEREE, { awaiting: turnOf(opponent(seat)) });
}

export function checkDiceDown(state: GameState, edit: OpenEdit, seat: Seat): void {
  const next = edit.kind === 'turn' ? edit.seat : null;
  if (next !== null && isDiceDown(state, next)) refuseEdit('A player who is out of time takes no more turns');
  // They may start their opponent's clock, but not stop it.
  if (isDiceDown(state, seat) && next === null && !BOOKKEEPING.includes(edit.kind))
    refuseEdit('You are out of time, so you can only take off casualties, and keep counters and the score');
}

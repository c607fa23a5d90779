import {
  type Game,
  type GameState,
  type Imposed,
  REFEREE,
  type Reason,
  type ScoreLine,
  SEATS,
  type Seat,
} from '@sandtable/engine';
import { finish } from '../common/ending.ts';

export function stageOf(round: number): string {
  return round === 0 ? 'Setting up' : `Round ${round}`;
}

/** Each seat's line of the ledger is there before it scores, so that one's score never moves the other's. */
export function linesFor(round: number): ScoreLine[] {
  return SEATS.map((seat) => ({ seat, points: 0, rule: 'score', text: stageOf(round) }));
}

export function turnOf(seat: Seat): GameState['awaiting'] {
  return { seat, prompt: 'Take your turn' };
}

export function endGame(game: Game<GameState, never>, winner: Imposed, why: Reason): void {
  game.note(REFEREE, { awaiting: null, ledger: game.state.ledger.filter(({ points }) => points !== 0) });
  finish(game, winner, why);
}

import {
  type Game,
  type GameState,
  type Imposed,
  type Reason,
  type Seat,
  say,
  scoreOf,
} from '@sandtable/engine';

/** Gives the game its result. `why` is the rule that ends it, and the reason that players are shown. */
export function finish<S extends GameState, M>(game: Game<S, M>, imposed: Imposed, why: Reason): void {
  const winner = imposed === undefined ? leaderOf(scoreOf(game.state)) : imposed;
  const text = winner === null ? say`The game is a draw` : say`${{ side: winner }} win`;
  game.emit({ rule: why.rule, heading: true, text, detail: why.text }, (state) => {
    state.stage = 'Game over';
    state.result = { winner, reason: why.text, rewards: [] };
  });
}

/** The seat with the higher number, or null for a tie. */
export function leaderOf([first = 0, second = 0]: readonly number[]): Seat | null {
  if (first === second) return null;
  return first > second ? 0 : 1;
}

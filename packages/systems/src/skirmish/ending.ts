import { opponent, REFEREE, type Reason, type Seat, scoreOf } from '@sandtable/engine';
import { castDraft } from 'immer';
import { finish, leaderOf } from '../common/ending.ts';
import { type Game, type Step, step } from './flow.ts';

/** Story Outcomes follow the result, and may roll dice. */
export function finishWithRewards(game: Game, winner: Seat | null, why: Reason): void {
  finish(game, winner, why);
  const rewards =
    winner === null ? [] : game.modules.flatMap((module) => module.rewards?.(game, winner) ?? []);
  game.note(REFEREE, (state) => {
    state.turn = null;
    if (state.result) state.result.rewards = castDraft(rewards);
  });
}

export function endGame(game: Game, reason: string): void {
  const [loser] = game.modules.flatMap((module) => module.forfeit?.(game.state) ?? []);
  if (loser === undefined) {
    finishWithRewards(game, leaderOf(scoreOf(game.state)), { rule: 'victory', text: reason });
    return;
  }
  const text = `${game.state.sides[loser].name} Retreated, which loses whatever the score.`;
  finishWithRewards(game, opponent(loser), { rule: 'victory', text });
}

export const checkSuddenEnd: Step = step('check-sudden-end', (game) => {
  const [reason] = game.modules.flatMap((module) => module.suddenEnd?.(game.state) ?? []);
  if (reason) endGame(game, reason);
});

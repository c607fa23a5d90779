import { type Imposed, opponent, REFEREE, type Reason, type Seat } from '@sandtable/engine';
import { castDraft } from 'immer';
import { blocksOf, imposing, settleBlocks } from '../blocks/loaded.ts';
import { finish } from '../common/ending.ts';
import { type Game, type Step, step } from './flow.ts';

/** Story Outcomes follow the result, and may roll dice. */
export function finishWithRewards(game: Game, imposed: Imposed, why: Reason): void {
  finish(game, imposed, why);
  const winner = game.state.result?.winner ?? null;
  const rewards =
    winner === null ? [] : game.modules.flatMap((module) => module.rewards?.(game, winner) ?? []);
  game.note(REFEREE, (state) => {
    state.turn = null;
    if (state.result) state.result.rewards = castDraft(rewards);
  });
}

function forfeiterOf({ modules, state }: Game): Seat | undefined {
  return modules.flatMap((module) => module.forfeit?.(state) ?? [])[0];
}

/** A game that is ended as it stands scores its Round first, and a crew that has Retreated loses it. */
export function endAtOnce(game: Game, imposed: Imposed, why: Reason): void {
  if (imposed === undefined && game.state.agenda.some((task) => task.step === 'end-round'))
    for (const module of game.modules) module.onRoundEnd?.(game);
  const loser = imposed === undefined ? forfeiterOf(game) : undefined;
  imposing(finishWithRewards)(game, loser === undefined ? imposed : opponent(loser), why);
}

export function endGame(game: Game, reason: string): void {
  const loser = forfeiterOf(game);
  const text =
    loser === undefined
      ? reason
      : `${game.state.sides[loser].name} Retreated, which loses whatever the score.`;
  const [why, winner] = [{ rule: 'victory', text }, loser === undefined ? undefined : opponent(loser)];
  const ending = blocksOf(game.state)?.conclude(why, winner);
  if (ending) game.schedule(ending);
  else finishWithRewards(game, winner, why);
}

export const checkSuddenEnd: Step = step('check-sudden-end', (game) => {
  const [reason] = game.modules.flatMap((module) => module.suddenEnd?.(game.state) ?? []);
  if (reason) endGame(game, reason);
  else game.schedule(...settleBlocks(game.state));
});

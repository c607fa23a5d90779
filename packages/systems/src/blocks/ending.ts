import { type Imposed, REFEREE, type Reason, SEATS, type Seat, scoreOf } from '@sandtable/engine';
import { castDraft } from 'immer';
import { lossesOf } from './fighters.ts';
import { adapterOf, type Game, roundOf, rulesOf, type Step, step } from './flow.ts';
import { idOf } from './params.ts';
import { settleTies } from './rules/hold.ts';
import { chooseReward, earn, takeFirstChoices } from './rules/reward.ts';
import { keepRunningScore, score } from './rules/score.ts';
import { suddenEnd, victoryOf, winnerWith } from './rules/victory.ts';
import { applies, isStillToRun, seatsOf } from './scope.ts';
import { showAll } from './table/face-down.ts';

/** Without a `winner`, the scenario decides who that is. */
interface Ending {
  readonly why: Reason;
  readonly winner?: Imposed;
}

function recordLosses(game: Game): void {
  const losses = lossesOf(game.state);
  if (losses === game.state.progress.losses) return;
  game.note(REFEREE, (state) => {
    state.progress.losses = castDraft(losses);
  });
}

function giveRewards(game: Game, winner: Seat | null): void {
  const hasBegun = roundOf(game.state) > 0;
  for (const rule of rulesOf(game.state, 'reward').filter(({ when }) => when === 'game-end')) {
    for (const seat of seatsOf(game.state, rule)) {
      const result = winner === null ? 'draw' : winner === seat ? 'win' : 'loss';
      const isEarned = rule.result ? rule.result === result : hasBegun;
      if (isEarned && applies(game.state, rule, seat, 'final'))
        earn(game, rule, { index: game.state.rules.indexOf(rule), seat }, 'final');
    }
  }
}

/** A game that is given up before its first round has nothing to score. */
function scoreAt(game: Game, moment: 'round-end' | 'game-end'): void {
  const rules = rulesOf(game.state, 'score').filter(({ when }) => when === moment && roundOf(game.state) > 0);
  for (const seat of SEATS)
    for (const rule of rules.filter((each) => moment === 'game-end' || isStillToRun(game.state, each, seat)))
      score.run(game, rule, { index: game.state.rules.indexOf(rule), seat });
}

function decide(game: Game, { why, winner }: Ending): void {
  recordLosses(game);
  showAll(game);
  keepRunningScore(game);
  scoreAt(game, 'game-end');
  const found = winnerWith(game.state, scoreOf(game.state));
  const verdict =
    winner === undefined
      ? {
          winner: found.winner,
          why: { rule: idOf(victoryOf(game.state)), text: `${why.text} ${found.remark}`.trim() },
        }
      : { winner, why };
  game.note(REFEREE, (state) => {
    state.progress.verdict = castDraft(verdict);
  });
  giveRewards(game, verdict.winner);
}

function announce(game: Game): void {
  const { verdict, rewards } = game.state.progress;
  if (!verdict) throw new Error('The game has not been decided');
  adapterOf(game.state).finish(game, verdict.winner, verdict.why);
  game.note(REFEREE, (state) => {
    state.result?.rewards.push(...rewards.map(({ seat, rule, text }) => ({ seat, rule, text })));
  });
}

const announceResult: Step = step('announce-result', announce);

const decideGame: Step<Ending> = step('decide-game', (game, ending) => {
  decide(game, ending);
  game.schedule(chooseReward.task(null), announceResult.task(null));
});

export const conclude: Step<Ending> = step('conclude', (game, ending) =>
  game.schedule(settleTies.task(null), decideGame.task(ending)),
);

/** A game that is already decided keeps its result, even if its winner then runs out of time over a reward. */
export function impose(game: Game, winner: Imposed, why: Reason): void {
  if (!game.state.progress.verdict) {
    // Where the score decides, it is the one that the table shows for "If it ended now", which counts this round.
    if (winner === undefined) scoreAt(game, 'round-end');
    decide(game, { why, winner });
  }
  takeFirstChoices(game);
  announce(game);
}

export const settle: Step = step('settle', (game) => {
  recordLosses(game);
  keepRunningScore(game);
  const ending = suddenEnd(game.state);
  if (ending) game.schedule(conclude.task(ending));
});

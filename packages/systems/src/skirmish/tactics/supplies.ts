import { opponent } from '@sandtable/engine';
import { INCH, inches, type Length } from '@sandtable/geometry';
import { ruleOf } from '../../common/scenario-rules.ts';
import { sum } from '../../common/sum.ts';
import { paceOf } from '../actions/get-moving.ts';
import { ployBarred } from '../stash.ts';
import { MAX_FATIGUE, type Token } from '../state.ts';
import {
  actionsLeft,
  apart,
  type Board,
  bountyAtRisk,
  closeness,
  crewActionsLeft,
  crewOf,
  isInContact,
  NO_VALUE,
  type ObjectiveValue,
  type Placed,
  type PlacedModel,
  signOf,
} from './board.ts';
import { wayOut } from './ways.ts';

/** The chance that a run comes off, by how much Fatigue the runner can afford to lose on the way. */
const CHANCE_BY_SLACK: readonly number[] = [0.45, 0.62, 0.76, 0.85, 0.9, 0.93];
const CHANCE_WITH_SECOND_WIND = 0.15;
const RISK_PER_ACTION = 0.22;
const RISK_PER_GUARD = 0.03;
const GUARD_REACH: Length = inches(18);
/** A runner that is yet to reach its supplies can stop this far beyond them, and still pick them up. */
const HEAD_START: Length = inches(1.5);
/** If a runner falls, a friend may take its supplies on. */
const LOST_WITH_RUNNER = 0.6;

/** One model's attempt to take one supplies token off the table. */
export interface Run {
  readonly runner: PlacedModel;
  readonly token: Placed<Token>;
  /** The Fatigue that it takes, if nobody interferes. */
  readonly actions: number;
  /** The points that it would score, weighted by its chance of success. */
  readonly worth: number;
}

/** The best runs, using each model and each token once at most. */
export function runsOf(board: Board): Run[] {
  const [carry, getOut] = [ruleOf(board.state, 'carry'), ruleOf(board.state, 'get-out')];
  if (!carry || !getOut) return [];
  const [reach, slows] = [inches(carry.reach), inches(carry.slows)];
  const toEdge = wayOut(board.state.table);
  const lastHope = ployBarred(board.state, getOut.side, 'second-wind') ? 0 : CHANCE_WITH_SECOND_WIND;
  const guards = crewOf(board, opponent(getOut.side));
  const loads = board.supplies.map((token) => ({
    token,
    risk: RISK_PER_GUARD * sum(guards, (guard) => closeness(apart(guard, token), GUARD_REACH)),
  }));

  const runs: Run[] = [];
  for (const runner of crewOf(board, getOut.side)) {
    const pace = paceOf(runner);
    const backOff = Number(isInContact(board, runner));
    const prize = getOut.points + bountyAtRisk(board, runner);
    const budget = actionsLeft(board, runner) + MAX_FATIGUE * board.roundsAfter;
    for (const { token, risk } of loads) {
      const gap = apart(runner, token);
      const fetch = gap <= reach ? 0 : (gap + INCH + HEAD_START) / pace;
      const haul =
        Math.max(1, gap <= reach ? toEdge(runner.at) : toEdge(token.at) - HEAD_START) / (pace - slows);
      const actions = backOff + Math.ceil(fetch) + Math.ceil(haul);
      const slack = Math.min(budget - actions, CHANCE_BY_SLACK.length - 1);
      const inTime = CHANCE_BY_SLACK[slack] ?? (slack === -1 ? lastHope : 0);
      // Part of an Action counts for something, so that every inch gained shows.
      const effort = (actions + backOff + fetch + haul) / 2;
      if (inTime > 0)
        runs.push({
          runner,
          token,
          actions,
          worth: (prize * inTime) / (1 + (RISK_PER_ACTION + risk) * effort),
        });
    }
  }

  const chosen: Run[] = [];
  for (const run of runs.sort((a, b) => b.worth - a.worth)) {
    if (!chosen.some(({ runner, token }) => runner === run.runner || token === run.token)) chosen.push(run);
  }
  return chosen;
}

export function suppliesValue(board: Board): ObjectiveValue {
  const getOut = ruleOf(board.state, 'get-out');
  if (!getOut) return NO_VALUE;
  const runs = runsOf(board);
  const worthOf = (model: PlacedModel): number => runs.find(({ runner }) => runner === model)?.worth ?? 0;
  return {
    lead: signOf(getOut.side) * sum(runs, ({ worth }) => worth),
    stakes: board.models.map((model) => LOST_WITH_RUNNER * worthOf(model)),
  };
}

/** A crew that has supplies to run takes short Turns while the enemy can still act, so as to move last and unhindered. */
export function isStalling(board: Board): boolean {
  const { turn } = board.state;
  if (!turn || turn.actions.length === 0 || ruleOf(board.state, 'get-out')?.side !== turn.seat) return false;
  return crewActionsLeft(board, opponent(turn.seat)) > 0;
}

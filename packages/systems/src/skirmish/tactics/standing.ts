import { opponent, type Seat } from '@sandtable/engine';
import { inches, type Length, TOLERANCE } from '@sandtable/geometry';
import { once } from '../../common/once.ts';
import { ruleOf } from '../../common/scenario-rules.ts';
import { MOVE } from '../actions/get-moving.ts';
import type { Model } from '../state.ts';
import {
  actionsLeft,
  apart,
  type Board,
  bountyOn,
  closeness,
  crewActionsLeft,
  doomOf,
  type Figure,
  isInContact,
  signOf,
} from './board.ts';
import { herdProspect } from './herds.ts';
import { suppliesProspect } from './supplies.ts';
import { type Toll, wear } from './toll.ts';
import { hasLine } from './ways.ts';

/** A model's worth as a fighter, in points for each point of Rating and each Round left. */
const RATING_WORTH = 0.005;
/** The same where fighting itself scores. */
const HUNTER_RATING_WORTH = 0.018;
/** The share of an attack that counts before it is made, so that making it is always better. */
const THREAT_PER_ACTION = 0.3;
const THREAT_NEXT_ROUND = 0.35;
/** An attack that needs a move first. */
const AFTER_A_MOVE = 0.5;
const FURTHEST_THREAT: Length = inches(24);
/** The enemy's threats count for less than its own, or two careful crews would never close. */
const CAUTION = 0.7;
const HUNTED_CAUTION = 1.1;
/** Threats already grow with their target's wounds. */
const WEAR_WEIGHT = 0.7;
/** In the last Round, wounds count in full only while this many Actions are left to finish the job. */
const ACTIONS_TO_FINISH = 6;

function asFighter(board: Board, { seat, profile }: Model): number {
  const rate = ruleOf(board.state, 'bounty')?.side === seat ? HUNTER_RATING_WORTH : RATING_WORTH;
  return rate * profile.rating * (Math.min(2, board.roundsAfter) + 0.5);
}

/** The objectives' promise for the Attacker, and what the fall of each model would cost its crew. */
function survey(board: Board): { lead: number; stakes: number[] } {
  const [herds, supplies] = [herdProspect(board), suppliesProspect(board)];
  const stakes = board.models.map((model, index) => {
    const bounty = bountyOn(board, model);
    return asFighter(board, model) + bounty + (herds.stakes[index] ?? 0) + (supplies.stakes[index] ?? 0);
  });
  return { lead: herds.lead + supplies.lead, stakes };
}

export const stakesOf = once((board: Board): readonly number[] => survey(board).stakes);

export function stakeOf(board: Board, { id }: Model): number {
  return stakesOf(board)[board.models.findIndex((model) => model.id === id)] ?? 0;
}

/** What an attack costs its target's crew, in points. */
export function lossFrom(board: Board, target: Model, { down, hurt }: Toll): number {
  const toCome = crewActionsLeft(board, opponent(target.seat)) / ACTIONS_TO_FINISH;
  return stakeOf(board, target) * (down + hurt * Math.min(1, board.roundsAfter + toCome));
}

/** Roughly what a model's best attack is worth. `later` is how much one counts that needs a move first. */
export function bestAttack(board: Board, stakes: readonly number[], model: Figure, later: number): number {
  const isEngaged = isInContact(board, model);
  const matchups = board.arms.get(model.id);
  const discount = (short: Length): number => later * closeness(short - MOVE, FURTHEST_THREAT);
  let most = 0;
  board.models.forEach((enemy, index) => {
    const matchup = enemy.seat !== model.seat && matchups?.get(enemy.id);
    if (!matchup) return;
    const [gap, stake] = [apart(model, enemy), stakes[index] ?? 0];
    if (gap <= TOLERANCE) most = Math.max(most, stake * matchup.blow);
    if (isEngaged) return;
    most = Math.max(most, stake * matchup.blow * discount(gap));
    for (const { range, toll } of matchup.shots) {
      if (stake * toll <= most) continue;
      const hasShot = gap <= range && hasLine(board.state.table, model.at, enemy.at);
      most = Math.max(most, stake * toll * (hasShot ? 1 : discount(gap - range)));
    }
  });
  return most;
}

/** The lead in points that a seat can expect at the end, Ploys and Chems aside. */
export function standing(board: Board, seat: Seat): number {
  const { lead, stakes } = survey(board);
  const caution = ruleOf(board.state, 'bounty')?.side === opponent(seat) ? HUNTED_CAUTION : CAUTION;
  let total = signOf(seat) * (board.lead + lead);
  board.models.forEach((model, index) => {
    const body =
      asFighter(board, model) -
      doomOf(board, model) -
      WEAR_WEIGHT * wear(model, model.profile) * (stakes[index] ?? 0);
    const chances =
      THREAT_PER_ACTION * actionsLeft(board, model) + (board.roundsAfter > 0 ? THREAT_NEXT_ROUND : 0);
    const threat = chances > 0 ? chances * bestAttack(board, stakes, model, AFTER_A_MOVE) : 0;
    total += model.seat === seat ? body + threat : -body - caution * threat;
  });
  return total;
}

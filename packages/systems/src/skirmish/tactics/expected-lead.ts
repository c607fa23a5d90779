import { opponent, type Seat } from '@sandtable/engine';
import { inches, type Length, TOLERANCE } from '@sandtable/geometry';
import { once } from '../../common/once.ts';
import { ruleOf } from '../../common/scenario-rules.ts';
import { sum } from '../../common/sum.ts';
import { paceOf } from '../actions/get-moving.ts';
import { bodyOf, withHarm } from '../attack/wounds.ts';
import { ruleWith } from '../special/in-force.ts';
import type { Model } from '../state.ts';
import { aimsValue } from './aims.ts';
import {
  actionsLeft,
  apart,
  type Board,
  bountyAtRisk,
  bountyOn,
  closeness,
  crewActionsLeft,
  isInContact,
  type PlacedModel,
  signOf,
} from './board.ts';
import { type ExpectedLoss, woundedShare } from './expected-loss.ts';
import { herdValue } from './herds.ts';
import { suppliesValue } from './supplies.ts';
import { hasLine } from './ways.ts';

/** A model's worth as a fighter, in points for each point of Rating and each Round left. */
const RATING_WORTH = 0.005;
/** The same, for a crew that scores by felling enemies. */
const HUNTER_RATING_WORTH = 0.018;
/** The share of an attack that counts before it is made, so that making it is always better. */
const THREAT_PER_ACTION = 0.3;
const THREAT_NEXT_ROUND = 0.35;
/** How much an attack counts if it needs a move first. */
const AFTER_A_MOVE = 0.5;
const FURTHEST_THREAT: Length = inches(24);
/** The enemy's threats count for less than its own, or two careful crews would never close. */
const CAUTION = 0.7;
const HUNTED_CAUTION = 1.1;
/** Wounds count for less than their share, since threats already grow with their target's wounds. */
const WOUND_WEIGHT = 0.7;
/** In the last Round, wounds count in full only while this many Actions are left to finish the job. */
const ACTIONS_TO_FINISH = 6;

function fighterValue(board: Board, { seat, profile }: Model): number {
  const rate = ruleOf(board.state, 'bounty')?.side === seat ? HUNTER_RATING_WORTH : RATING_WORTH;
  return rate * profile.rating * (Math.min(2, board.roundsAfter) + 0.5);
}

/** The fall of a model that blows up costs its crew more among friends, and less among enemies. */
function withBursts({ models }: Board, stakes: readonly number[]): number[] {
  return models.map((model, index) => {
    const stake = stakes[index] ?? 0;
    const reach = ruleWith(model, 'bursts')?.value;
    if (!reach) return stake;
    const toll = sum([...models.entries()], ([place, other]) => {
      if (other === model || apart(model, other) > inches(reach)) return 0;
      const share = woundedShare(withHarm(other, bodyOf(other)), other) - woundedShare(other, other);
      return (other.seat === model.seat ? 1 : -1) * share * (stakes[place] ?? 0);
    });
    return Math.max(0, stake + toll);
  });
}

/** The Attacker's expected lead from objectives, and what the fall of each model would cost its crew. */
function valueObjectives(board: Board, thinker: Seat): { lead: number; stakes: number[] } {
  const [herds, supplies, aims] = [herdValue(board), suppliesValue(board), aimsValue(board, thinker)];
  const stakes = board.models.map((model, index) => {
    const bounty = bountyOn(board, model);
    return (
      fighterValue(board, model) +
      bounty +
      (herds.stakes[index] ?? 0) +
      (supplies.stakes[index] ?? 0) +
      (aims.stakes[index] ?? 0)
    );
  });
  return { lead: herds.lead + supplies.lead + aims.lead, stakes: withBursts(board, stakes) };
}

export const stakesOf = once(
  (board: Board): readonly number[] => valueObjectives(board, board.state.turn?.seat ?? 0).stakes,
);

export function stakeOf(board: Board, { id }: Model): number {
  return stakesOf(board)[board.models.findIndex((model) => model.id === id)] ?? 0;
}

/** What an attack costs its target's crew, in points. */
export function lossFrom(board: Board, target: Model, { down, hurt }: ExpectedLoss): number {
  const toCome = crewActionsLeft(board, opponent(target.seat)) / ACTIONS_TO_FINISH;
  return stakeOf(board, target) * (down + hurt * Math.min(1, board.roundsAfter + toCome));
}

/** Roughly what a model's best attack is worth. `later` is how much one counts that needs a move first. */
export function bestAttack(
  board: Board,
  stakes: readonly number[],
  model: PlacedModel,
  later: number,
): number {
  const isEngaged = isInContact(board, model);
  const matchups = board.matchups.get(model.id);
  const pace = paceOf(model);
  const discount = (short: Length): number => later * closeness(short - pace, FURTHEST_THREAT);
  let most = 0;
  board.models.forEach((enemy, index) => {
    const matchup = enemy.seat !== model.seat && matchups?.get(enemy.id);
    if (!matchup) return;
    const [gap, stake] = [apart(model, enemy), stakes[index] ?? 0];
    if (gap <= TOLERANCE) most = Math.max(most, stake * matchup.blow);
    if (isEngaged) return;
    most = Math.max(most, stake * matchup.blow * discount(gap));
    for (const { range, loss } of matchup.shots) {
      if (stake * loss <= most) continue;
      const hasShot = gap <= range && hasLine(board.state.table, model.at, enemy.at);
      most = Math.max(most, stake * loss * (hasShot ? 1 : discount(gap - range)));
    }
  });
  return most;
}

/** The lead in points that a seat can expect at the end, Ploys and Chems aside. */
export function expectedLead(board: Board, seat: Seat): number {
  const { lead, stakes } = valueObjectives(board, seat);
  const caution = ruleOf(board.state, 'bounty')?.side === opponent(seat) ? HUNTED_CAUTION : CAUTION;
  let total = signOf(seat) * (board.lead + lead);
  board.models.forEach((model, index) => {
    const body =
      fighterValue(board, model) -
      bountyAtRisk(board, model) -
      WOUND_WEIGHT * woundedShare(model, model) * (stakes[index] ?? 0);
    const chances =
      THREAT_PER_ACTION * actionsLeft(board, model) + (board.roundsAfter > 0 ? THREAT_NEXT_ROUND : 0);
    const threat = chances > 0 ? chances * bestAttack(board, stakes, model, AFTER_A_MOVE) : 0;
    total += model.seat === seat ? body + threat : -body - caution * threat;
  });
  return total;
}

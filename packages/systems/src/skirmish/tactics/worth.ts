import { listAvailable, opponent, type Seat } from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';
import { sum } from '../../common/sum.ts';
import { brawlOffers } from '../actions/brawl.ts';
import { openFireOffers } from '../actions/open-fire.ts';
import type { BeforeRoll } from '../attack/attack.ts';
import { victimsOf } from '../attack/endurance.ts';
import { weaponOf } from '../attack/weapons.ts';
import { isExhausted } from '../pieces.ts';
import type { SkirmishState } from '../state.ts';
import { attackPlans, attackWorth } from './attacks.ts';
import { type Board, boardOf, crewOf, placedModelOf, signOf } from './board.ts';
import { expectedLead } from './expected-lead.ts';
import { expectedLossesOf } from './expected-loss.ts';
import { exposure } from './exposure.ts';
import { radiationWorth } from './fallout.ts';
import { afterNoise } from './herds.ts';
import { bestGain } from './plan.ts';
import { chemsInHand } from './reserves.ts';

const VICTORY = 2;
/** With blocks the final score is not counted, so a win must outweigh any position. */
const BLOCKS_VICTORY = 100;
/** An attack that is made counts for a little more than one that is about to be, or it would be put off. */
const NEXT_ATTACK = 0.95;

/** An attack is weighed just before its dice are thrown, by its exact odds: a few rolls would say far less. */
const BEFORE_THE_ROLL = 'declare-buffout';
const QUIET_STEPS: readonly string[] = ['play-turn', 'moment', 'end-round', BEFORE_THE_ROLL];

export function isQuiet({ agenda: [next] }: SkirmishState): boolean {
  return !next || QUIET_STEPS.includes(next.step);
}

function withAttackMade(board: Board, seat: Seat, { attack, test }: BeforeRoll): number {
  const attacker = placedModelOf(board, attack.attacker);
  if (!attacker) return expectedLead(board, seat);
  const weapon = weaponOf(attacker, attack.weapon);
  const victims = victimsOf(board.state, attack);
  const fallout = board.state.agenda.find(({ step }) => step === 'leave-radiation');
  const damage =
    attackWorth(board, victims, expectedLossesOf(victims, weapon, test)) +
    (fallout ? radiationWorth(board, attacker.seat, (fallout.args as { at: Point }).at) : 0);
  const after = weapon.type === 'melee' ? board : afterNoise(board, attacker);
  return expectedLead(after, seat) + (attacker.seat === seat ? damage : -damage);
}

/** What the acting model can still gain by an attack, before the enemy has a Turn. */
function nextAttack(board: Board, seat: Seat): number {
  const { state } = board;
  const model = state.turn?.seat === seat && placedModelOf(board, state.turn.model);
  if (!model || isExhausted(model)) return 0;
  const situation = { state, modules: [] };
  const offers = listAvailable([openFireOffers(situation, model), brawlOffers(situation, model)]);
  return bestGain(offers.flatMap((offer) => attackPlans(board, model, offer)));
}

/** In points: the lead that a seat can expect at the end of the game. */
export function worth(state: SkirmishState, seat: Seat): number {
  const board = boardOf(state);
  if (state.result) {
    const { winner } = state.result;
    return (
      signOf(seat) *
      (board.lead + (winner === null ? 0 : signOf(winner) * (state.blocks ? BLOCKS_VICTORY : VICTORY)))
    );
  }
  const chems = chemsInHand(board, seat) - chemsInHand(board, opponent(seat));
  const base = chems - sum(crewOf(board, seat), (model) => exposure(board, model));
  const [next] = state.agenda;
  return next?.step === BEFORE_THE_ROLL
    ? base + withAttackMade(board, seat, next.args as BeforeRoll)
    : base + expectedLead(board, seat) + NEXT_ATTACK * nextAttack(board, seat);
}

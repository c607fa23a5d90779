import type { Command, Decision, Offer } from '@sandtable/engine';
import { best } from '../../common/best.ts';
import { chanceOf } from '../../common/chance.ts';
import { sum } from '../../common/sum.ts';
import { victimsOf } from '../attack/endurance.ts';
import { weaponOf } from '../attack/weapons.ts';
import { lastStand } from '../attack/wounding.ts';
import { CHEM_IDS, type Stat } from '../crew.ts';
import { isExhausted, modelOf } from '../pieces.ts';
import { attackOf } from '../roll-odds.ts';
import { missesOf } from '../skill-test.ts';
import { healthOf, immunity } from '../special/in-force.ts';
import { chanceToPass, chemsForTest } from '../stat-test.ts';
import type { Model } from '../state.ts';
import { D10, noDice, type Pool, type Rolled, type Rolling, testChances } from '../test-dice.ts';
import { offeringWorth } from './actions.ts';
import { attackPlans, attackWorth } from './attacks.ts';
import { type Board, type PlacedModel, placedModelOf } from './board.ts';
import { lossFrom, stakeOf } from './expected-lead.ts';
import { exactLosses, expectedLossFrom } from './expected-loss.ts';
import { chemWorth, ployCost } from './reserves.ts';

/** Whether failing a Test that is no attack would cost the model. */
function isFatal(model: Model, { test, next }: Rolling): boolean {
  if (test.report.rule === 'confusion') return isExhausted(model) && !immunity(model, 'fleeing');
  return next.step === lastStand.name || model.injuries + 1 >= healthOf(model);
}

/** What a Test is worth to the model that makes it, with `pool` still to be thrown. */
function testWorth(board: Board, rolled: Rolled, pool: Pool): number {
  const model = modelOf(board.state, rolled.test.model);
  const attack = attackOf(rolled);
  if (attack) {
    const weapon = weaponOf(model, attack.weapon);
    const victims = victimsOf(board.state, attack);
    return attackWorth(board, victims, exactLosses(victims, weapon, pool, rolled));
  }
  const passes = chanceOf(testChances(pool, rolled), ({ hits }) => hits >= (rolled.test.enough ?? 1));
  return isFatal(model, rolled) ? passes * stakeOf(board, model) : 0;
}

export function luckyBreak(board: Board, { seat, fallback }: Decision, rolled: Rolled): Command {
  const kept = testWorth(board, rolled, noDice(rolled.test));
  const gain = testWorth(board, rolled, missesOf(rolled)) - kept;
  return gain > ployCost(board, seat, 'lucky-break') ? { offer: 'lucky-break' } : fallback;
}

function available({ offers }: Decision): Offer[] {
  return offers.filter(({ unavailable }) => !unavailable);
}

/** Caps and Parts do not help to win, so the bot takes the best Chem that the roll allows. */
export function bestFind(board: Board, decision: Decision): Command {
  const finder = modelOf(board.state, decision.focus);
  const chems = CHEM_IDS.filter((chem) => available(decision).some(({ rule }) => rule === chem));
  const chem = best(chems, (each) => chemWorth(board, each));
  const worth = (friend: PlacedModel): number => offeringWorth(board, finder, friend);
  const friend = best(
    board.models.filter(({ id }) => decision.offers.some((offer) => offer.id === `offering:${id}`)),
    worth,
  );
  if (friend && worth(friend) > (chem ? chemWorth(board, chem) : 0))
    return { offer: `offering:${friend.id}` };
  return chem ? { offer: `take:${chem}` } : decision.fallback;
}

/** The lower die is thrown again if it is below the average. */
export function rummageAgain({ fallback }: Decision, faces: readonly number[]): Command {
  const lower = Math.min(...faces);
  return lower <= D10 / 2 ? { offer: `again:${lower}` } : fallback;
}

const POOR_FACE = 3;

/** A Scouting Point is spent only on a die that is all but sure to improve. */
export function rummageScouted({ fallback }: Decision, faces: readonly number[]): Command {
  const lower = Math.min(...faces);
  return lower <= POOR_FACE ? { offer: `scouted:${lower}` } : fallback;
}

/** A Chem is taken before a Test that would cost the model, if the better odds are worth it. */
export function doseBeforeTest(
  board: Board,
  { fallback }: Decision,
  rolling: Rolling & { stat: Stat },
): Command {
  const { test, stat } = rolling;
  const model = modelOf(board.state, test.model);
  const stake = isFatal(model, rolling) ? stakeOf(board, model) : 0;
  const dose = chemsForTest(board.state, model, stat).find(({ chem, by }) => {
    const better = chanceToPass(model, { ...test, stat: test.stat + by }) - chanceToPass(model, test);
    return better * stake > chemWorth(board, chem);
  });
  return dose ? { offer: dose.chem } : fallback;
}

/** Whichever of the target and those in front of it has least to lose takes the shot. */
export function bestBlock(board: Board, decision: Decision): Command {
  const lossBy = (offer: Offer): number =>
    sum(offer.forecast?.({ offer: offer.id }).odds ?? [], (odds) => {
      const target = modelOf(board.state, odds.piece);
      return lossFrom(board, target, expectedLossFrom(target, odds));
    });
  const offer = best(available(decision), (each) => -lossBy(each));
  return offer ? { offer: offer.id } : decision.fallback;
}

export function newTarget(board: Board, { offers: [offer], fallback }: Decision): Command {
  const shooter = placedModelOf(board, offer?.piece);
  const plans = offer && shooter ? attackPlans(board, shooter, offer) : [];
  return best(plans, ({ gain }) => gain)?.command ?? fallback;
}

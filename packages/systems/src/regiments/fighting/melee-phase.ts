import { REFEREE, say } from '@sandtable/engine';
import { inPlay } from '../../common/pieces.ts';
import { sum } from '../../common/sum.ts';
import { leaderPoint } from '../arcs.ts';
import { extrasIn, type Game, type Offer, question, type Step } from '../flow.ts';
import { actsFor } from '../special/acts.ts';
import { rulesOn } from '../special/lookup.ts';
import { recordOf } from '../special/records.ts';
import type { Unit } from '../state.ts';
import { blockOf, chargersOf, stanceOf, unitOf } from '../units.ts';
import { afterHolding, regroupAll } from './aftermath.ts';
import { makeAttack } from './make-attack.ts';
import { forecastMelee, meleeAttack } from './melee.ts';
import { releaseChargers, testNerve } from './nerve.ts';
import { canBeOverrun } from './overrun.ts';

function strike(game: Game, charger: Unit, target: Unit): number {
  const damage = makeAttack(game, meleeAttack(game.state, charger, target), target, {
    rule: 'melee',
    text: say`${charger} attacks ${target}`,
    show: { kind: 'blow', from: stanceOf(charger).at, to: leaderPoint(charger) },
  });
  for (const grant of rulesOn(game.state, charger, { in: 'melee', against: target }))
    recordOf(grant.rule).afterStriking?.(actsFor(game, charger, grant), charger, grant.n, damage);
  return damage;
}

function fight(game: Game, target: Unit): void {
  const chargers = chargersOf(game.state, target);
  const damage = sum(chargers, (charger) => strike(game, charger, target));
  game.note(damage > 0 ? 'disordered' : REFEREE, (state) => {
    if (damage > 0) unitOf(state, target.id).disordered = true;
    for (const { id } of chargers) unitOf(state, id).charge = null;
  });
  const overruns = canBeOverrun(game.state, target);
  const isRouted = damage > 0 && testNerve(game, target, chargers) === 'routed';
  if (isRouted) regroupAll(game, chargers, overruns);
  else afterHolding(game, chargers, target);
  game.schedule(meleePhase.task(null));
}

/** Nobody strikes for a player whose dice are down, and each target's Nerve counts as a double 1. */
function leaveUnfought(game: Game, target: Unit): void {
  const chargers = chargersOf(game.state, target);
  releaseChargers(game, target);
  testNerve(game, target, chargers);
  afterHolding(game, chargers, target);
}

export const meleePhase: Step = question('melee-phase', (situation) => {
  const { state } = situation;
  const targets = inPlay(state).filter((unit) => chargersOf(state, unit).length > 0);
  const offers = targets.map(
    (target): Offer => ({
      id: `fight:${target.id}`,
      rule: 'melee',
      role: 'answer',
      label: 'Fight',
      detail: target.name,
      input: { kind: 'choose', shape: blockOf(target) },
      forecast: () => forecastMelee(state, target),
      resolve: (game) => fight(game, target),
    }),
  );
  if (offers.length === 0) return null;
  // Even the last combat waits for its click, so that each is seen by itself.
  return {
    seat: state.active,
    prompt: 'Fight a combat',
    targetHint: 'an enemy that you have charged',
    hint: 'Only your chargers strike.',
    pause: true,
    offers: [offers, extrasIn(meleePhase, situation)],
    ifDiceDown(game) {
      for (const target of targets) leaveUnfought(game, target);
    },
  };
});

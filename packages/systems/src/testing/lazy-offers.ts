// The referee makes only the offers that it needs. It must come to the same answers as the full list gives.
import { deepStrictEqual, equal } from 'node:assert/strict';
import {
  type Decision,
  type GameState,
  type Offer,
  type Rules,
  randomBot,
  type Scenario,
  type System,
  targetsOf,
} from '@sandtable/engine';
import { setupFor } from './fuzz.ts';
import { SeededDice, seededRandom } from './seeded.ts';

function summaryOf({ id, rule, role, label, detail, piece, unavailable, input }: Offer): unknown {
  const targets = targetsOf(input).map((target) => target.piece);
  return { id, rule, role, label, detail, piece, unavailable, kind: input.kind, targets };
}

function leavesNoChoice({ offers, pause }: Decision): boolean {
  const available = offers.filter(({ unavailable }) => !unavailable);
  return !pause && available.length === 1 && available[0].input.kind === 'choose';
}

/** Each search is in a copy of the state, for which no offer has been made yet. */
function checkFoundById(rules: Rules, state: GameState, offer: Offer): void {
  deepStrictEqual(summaryOf(rules.offer({ ...state }, offer.id)), summaryOf(offer));
  equal(rules.offer({ ...state }, `${offer.id}?`), undefined);
}

/** Plays at random, and looks up this share of each decision's offers. Gives the number of questions that were forced. */
export function checkLazyOffers(system: System, scenario: Scenario, seed: number, share: number): number {
  const { rules } = system;
  const [random, dice] = [seededRandom(seed), new SeededDice(seed)];
  let { state } = rules.start(setupFor(system, scenario, seed), dice);
  let forced = 0;
  while (!state.result) {
    const decision = rules.decision(state);
    equal(leavesNoChoice(decision), false, `“${decision.prompt}” was asked, with no choice`);
    for (const offer of decision.offers) if (random() < share) checkFoundById(rules, state, offer);

    const beforeEachTask: GameState[] = [];
    state = rules.rehearse(state, randomBot(rules, state, decision, random), dice, (next) => {
      beforeEachTask.push(next);
      return false;
    });
    if (!state.result) beforeEachTask.pop();
    for (const unasked of beforeEachTask.flatMap((each) => rules.decision(each) ?? [])) {
      equal(leavesNoChoice(unasked), true, `“${unasked.prompt}” was not asked`);
      forced += 1;
    }
  }
  return forced;
}

// Runs the special rules that act by themselves in their unit's Move phase.
import { caption, isDiceDown, REFEREE, type RuleId, say, update } from '@sandtable/engine';
import { inches } from '@sandtable/geometry';
import { D6, hitsIn, judged } from '../../common/dice.ts';
import { between, inPlay } from '../../common/pieces.ts';
import { statsFor } from '../../common/stats.ts';
import { averageAmount, termsOf } from '../amounts.ts';
import type { Grant } from '../army.ts';
import type { Game } from '../flow.ts';
import { isDone, noteDone } from '../once-a-turn.ts';
import { actsFor } from '../special/acts.ts';
import { grantsOf, rulesOn } from '../special/lookup.ts';
import type { Upkeep } from '../special/record.ts';
import { recordOf } from '../special/records.ts';
import type { RegimentsState, Unit } from '../state.ts';
import { stanceOf, unitOf } from '../units.ts';

function unitsNear(state: RegimentsState, bearer: Unit, grant: Grant): Upkeep['within'] {
  const counts = (unit: Unit): boolean =>
    rulesOn(state, bearer, unit.seat === bearer.seat ? { for: unit } : { against: unit }).some(
      ({ rule }) => rule === grant.rule,
    );
  return (reach, side) =>
    inPlay(state)
      .filter((unit) => (unit.seat === bearer.seat) === (side === 'friends'))
      .filter((unit) => unit.id === bearer.id || between(bearer, unit) <= inches(reach))
      .filter(counts);
}

function upkeepFor(game: Game, bearer: Unit, grant: Grant): Upkeep {
  const { rule, via } = grant;
  const { name } = recordOf(rule);
  const acts = actsFor(game, bearer, grant);
  const report = { rule, seat: bearer.seat, ...(via && { also: [via] }) };
  return {
    ...acts,
    within: unitsNear(game.state, bearer, grant),
    test(count, need) {
      const dice = judged(game.roll(count, D6), (face) => face >= need);
      game.emit({
        ...report,
        text: say`${bearer} rolls for ${name}`,
        roll: { sides: D6, dice, need: `${need}+` },
      });
      return hitsIn(dice);
    },
    rollForTurn(amount) {
      const { dice, plus } = termsOf(amount);
      if (dice.length === 0) return;
      const { rolled } = unitOf(game.state, bearer.id);
      const total = (rolled?.[rule] ?? 0) + acts.roll(amount) - plus;
      game.note(REFEREE, update(bearer, { rolled: { ...rolled, [rule]: total } }));
    },
    harm(unit, amount) {
      const show = caption(stanceOf(unit).at, `${amount} damage`);
      const feats = [
        ...statsFor(bearer, { 'Damage dealt': amount }),
        ...statsFor(unit, { 'Damage taken': amount }),
      ];
      game.emit(
        { ...report, text: say`${unit} takes ${amount} damage, by the ${name} of ${bearer}`, show, feats },
        update(unit, { damage: unitOf(game.state, unit.id).damage + amount }),
      );
    },
    steady(unit) {
      game.emit(
        {
          ...report,
          text: say`${unit} stops wavering, and is Disordered`,
          show: caption(stanceOf(unit).at, name),
        },
        update(unit, { wavering: false, disordered: true }),
      );
    },
    onceATurn(unit, act) {
      if (isDone(game.state, rule, unit)) return;
      noteDone(game, rule, unit);
      act();
    },
  };
}

export function actBeforeOrders(game: Game, { id }: Unit, grants: readonly Grant[]): void {
  for (const grant of grants) {
    const unit = unitOf(game.state, id);
    recordOf(grant.rule).beforeOrders?.(upkeepFor(game, unit, grant), unit, grant.n);
  }
}

export function beforeOrders(game: Game): void {
  if (isDiceDown(game.state, game.state.active)) return;
  for (const unit of inPlay(game.state, game.state.active))
    actBeforeOrders(game, unit, rulesOn(game.state, unit));
}

/** A rule that a unit has twice comes twice, and it is for the rule to say whether it then acts twice. */
function actingAfterOrder(state: RegimentsState, unit: Unit): Grant[] {
  return state.phase === 'Move' && unit.at && !isDiceDown(state, unit.seat)
    ? grantsOf(state, unit).filter(({ rule }) => recordOf(rule).afterOrder)
    : [];
}

/** A unit's order has become final. */
export function afterOrder(game: Game, { id }: Pick<Unit, 'id'>): void {
  const unit = unitOf(game.state, id);
  for (const grant of actingAfterOrder(game.state, unit))
    recordOf(grant.rule).afterOrder?.(upkeepFor(game, unit, grant), unit, grant.n);
}

/** To be called by whatever takes away the chance to change the last order. */
export function closeLastOrder(game: Game): void {
  const { lastOrder } = game.state;
  if (lastOrder) afterOrder(game, { id: lastOrder.unit });
}

export interface Consequence {
  readonly rule: RuleId;
  readonly unit: Unit;
  /** Below 0, it is healed. */
  readonly damage: number;
}

/** What would happen after a unit's order, if that left it where `unit` stands. */
export function consequencesOf(state: RegimentsState, unit: Unit): Consequence[] {
  const found: Consequence[] = [];
  for (const grant of actingAfterOrder(state, unit)) {
    const { rule, n } = grant;
    const supposed: Upkeep = {
      within: unitsNear(state, unit, grant),
      roll: averageAmount,
      test: (dice, need) => (dice * (D6 + 1 - need)) / D6,
      rollForTurn() {},
      steady() {},
      heal: (other, amount) => found.push({ rule, unit: other, damage: -Math.min(amount, other.damage) }),
      harm: (other, damage) => found.push({ rule, unit: other, damage }),
      onceATurn(other, act) {
        const isFound = found.some((each) => each.rule === rule && each.unit.id === other.id);
        if (!isFound && !isDone(state, rule, other)) act();
      },
    };
    recordOf(rule).afterOrder?.(supposed, unit, n);
  }
  return found;
}

import { type Mark, relativeTo, say } from '@sandtable/engine';
import { add, formatInches, heading, INCH, scale } from '@sandtable/geometry';
import { averageOf, type Chances, chanceOf, percent } from '../../../common/chance.ts';
import { summariseMelee } from '../../fighting/melee.ts';
import type { Game } from '../../flow.ts';
import { afterCharge, chargeHome, circumstancesOf } from '../../orders/charges.ts';
import { moveUnit } from '../../orders/ground.ts';
import type { PlannedCharge } from '../../orders/plan-charge.ts';
import { conditionsAfterTest } from '../../special/acts.ts';
import type { Unit } from '../../state.ts';
import { stanceOf, unitOf } from '../../units.ts';
import type { Cast, SpellEffect } from '../cast.ts';
import { rowsOf } from '../odds.ts';
import type { Working } from '../record.ts';
import { type Shift, shiftsOf } from '../shift.ts';
import { leaveCondition } from './condition.ts';

const VERBS = { ahead: 'surges', away: 'is pushed', toward: 'is drawn' } as const;

/** Where a cast may leave its target, the nearest first. */
export function shiftChances(
  { state, caster, target }: Cast,
  { way }: Working<'move'>,
  hits: Chances<number>,
): Chances<Shift> {
  const shiftBy = shiftsOf(state, caster, target, way, Math.max(...hits.map(([count]) => count)));
  return hits
    .filter(([, chance]) => chance > 0)
    .toSorted(([a], [b]) => a - b)
    .map(([count, chance]) => [shiftBy(count), chance]);
}

function tenths({ length }: Shift): number {
  return Math.round((10 * length) / INCH) / 10;
}

/** Its ghost at the furthest that it can go, and an arrow to the edge that then leads. */
function markFurthest(unit: Unit, { stances, length, charge }: Shift): Mark[] {
  const from = stanceOf(unit);
  const end = stances.at(-1) ?? from;
  const { x: ahead, y: right } = relativeTo(from, end.at);
  const across = Math.abs(ahead) >= Math.abs(right) ? unit.footprint.depth : unit.footprint.width;
  const tip = length > 0 ? add(end.at, scale(heading(from.at, end.at), across / 2)) : end.at;
  return [
    { kind: 'arrow', tone: 'warning', from: from.at, to: tip },
    ...(charge?.line ?? [{ ...unit, ...end }]).map(
      (each): Mark => ({ kind: 'ghost', tone: 'plain', piece: each.id, ...stanceOf(each) }),
    ),
  ];
}

function describeContact({ state, target }: Cast, planned: PlannedCharge, hits: number): string[] {
  const enemy = unitOf(state, planned.charge.target);
  // The charge cancels any test that is due, and what would have added to it.
  const calmed = { ...enemy, conditions: conditionsAfterTest(enemy) ?? [] };
  const charged = afterCharge(
    { ...state, shaken: [], pieces: { ...state.pieces, [enemy.id]: calmed } },
    target,
    planned,
  );
  return [
    `With ${hits} or more hits it charges the ${planned.charge.face} of ` +
      `${[enemy.name, ...circumstancesOf(planned.charge)].join(', ')}: ${summariseMelee(charged, calmed)}`,
    ...(state.shaken.includes(enemy.id) ? [`${enemy.name} then takes no Nerve test for the shooting`] : []),
  ];
}

function cancelNerveTest(game: Game, { spell }: Cast, enemy: Unit): void {
  if (!game.state.shaken.includes(enemy.id)) return;
  const conditions = conditionsAfterTest(enemy);
  const text = say`${enemy} is in melee now, and takes no Nerve test for the shooting`;
  game.emit({ rule: spell.id, seat: enemy.seat, text }, (state) => {
    state.shaken = state.shaken.filter((id) => id !== enemy.id);
    if (conditions) Object.assign(unitOf(state, enemy.id), { conditions });
  });
}

export const moving: SpellEffect<'move'> = {
  foresee(cast, does, hits) {
    const { target } = cast;
    const shifts = shiftChances(cast, does, hits);
    const [furthest] = shifts.at(-1) ?? [];
    const lengths = shifts.map(([shift, chance]) => [tenths(shift), chance] as const);
    const free = lengths.filter((_, index) => !shifts[index]?.[0].charge);
    const contact = chanceOf(shifts, ({ charge }) => !!charge);
    const outcomes = [
      ...(contact > 0 ? [{ label: 'Charges', chance: contact }] : []),
      ...rowsOf(free, (length) => `Goes ${length}″`, 'Stays'),
    ];
    const average = `${averageOf(lengths).toFixed(1)}″`;
    const most = `It goes ${average} on average, and ${furthest ? tenths(furthest) : 0}″ at most`;
    return {
      summary: contact > 0 ? `${percent(contact)} to charge` : `${average} on average`,
      odds: [{ piece: target.id, outcomes }],
      marks: furthest ? markFurthest(target, furthest) : [],
      notes: furthest?.charge
        ? describeContact(cast, furthest.charge, free.length)
        : [[most, furthest?.stop].filter(Boolean).join('. ')],
    };
  },
  resolve(game, cast, { way, leaves }, hits) {
    if (hits === 0) return;
    const { state, caster, spell, target } = cast;
    const { length, stances, stop, charge } = shiftsOf(state, caster, target, way, hits)(hits);
    const report = {
      rule: spell.id,
      seat: target.seat,
      text: say`${target} ${VERBS[way]} ${formatInches(length, Math.round)}`,
      ...(stop && { detail: stop }),
    };
    if (charge) {
      game.emit(report);
      chargeHome(game, target, charge);
      cancelNerveTest(game, cast, unitOf(state, charge.charge.target));
    } else moveUnit(game, target, stances, report);
    if (leaves) leaveCondition(game, cast, leaves, false);
  },
};

import {
  type Forecast,
  type Mark,
  REFEREE,
  type Reason,
  relativeTo,
  say,
  stancesOf,
} from '@sandtable/engine';
import {
  angleOf,
  areApart,
  distanceTo,
  formatInches,
  inches,
  normalised,
  type Stance,
  TOLERANCE,
} from '@sandtable/geometry';
import { feats } from '../../common/feats.ts';
import { enemiesOf, supposing } from '../../common/pieces.ts';
import { arcOf, leaderPoint } from '../arcs.ts';
import { forecastMelee, summariseMelee } from '../fighting/melee.ts';
import type { Game, Offer, Situation } from '../flow.ts';
import { viewOf } from '../sight.ts';
import type { Charge, Face, RegimentsState, Unit } from '../state.ts';
import { blockOf, chargersOf, editUnit, has, isWarEngine, stanceOf, unitOf } from '../units.ts';
import { alignChargers } from './aligning.ts';
import { roughGoing, speedOf } from './gaits.ts';
import { moveUnit } from './ground.ts';
import { findWay } from './way.ts';

/** A legal charge, worked out in full. */
interface Onset {
  readonly rule: 'charge' | 'counter-charge';
  readonly charge: Charge;
  /** The charger's way, short of being set flush. */
  readonly stances: readonly Stance[];
  /** Everyone on that face, where they will stand. */
  readonly line: readonly Unit[];
}

export function chargingBarred(unit: Unit): Reason | undefined {
  if (unit.wavering) return { rule: 'wavering', text: `${unit.name} is wavering` };
  if (isWarEngine(unit)) return { rule: 'war-engines', text: 'A War Engine never charges' };
  return unit.profile.melee === null
    ? { rule: 'charge', text: `${unit.name} has no melee attack` }
    : undefined;
}

/** An Individual takes its free turn to face the target. */
function poised(unit: Unit, target: Unit): Unit {
  if (!has(unit, 'individual')) return unit;
  const turn = angleOf(relativeTo(stanceOf(unit), stanceOf(target).at));
  return { ...unit, facing: normalised(unit.facing + turn) };
}

function planCounterCharge(state: RegimentsState, unit: Unit, target: Unit): Onset | Reason {
  const line = alignChargers(state, unit, target, 'front');
  if (!line)
    return {
      rule: 'counter-charge',
      text: `There is no room against the front of ${target.name}`,
      pieces: [target.id],
    };
  return {
    rule: 'counter-charge',
    charge: { target: target.id, face: 'front', hindered: false },
    stances: [stanceOf(unit)],
    line,
  };
}

/** Those on a face will close up for another charger, so they do not hide it either. */
function withoutChargers(state: RegimentsState, target: Unit, face: Face): RegimentsState {
  const lifted = chargersOf(state, target)
    .filter(({ charge }) => charge?.face === face)
    .map((unit) => ({ ...unit, at: null }));
  return supposing(state, ...lifted);
}

export function planCharge(situation: Situation, standing: Unit, target: Unit): Onset | Reason {
  const { state } = situation;
  if (standing.chargedBy.includes(target.id)) return planCounterCharge(state, standing, target);

  const because = (rule: string, text: string): Reason => ({ rule, text, pieces: [target.id] });
  const unit = poised(standing, target);
  const reach = inches(2 * speedOf(situation, unit));
  const distance = distanceTo(blockOf(target), leaderPoint(unit));
  if (distance > reach)
    return because('charge', `${formatInches(distance)} away, but it charges ${formatInches(reach)}`);
  const face = arcOf(target, leaderPoint(unit));
  const { inArc, visible } = viewOf(withoutChargers(state, target, face), unit, target);
  if (!inArc) return because('arcs', `${target.name} is not in its front arc`);
  if (!visible) return because('sight', `${target.name} is out of sight`);

  const line = alignChargers(state, unit, target, face);
  if (!line) return because('charge', `There is no room on the ${face} of ${target.name}`);
  const way = findWay(state, unit, target, face);
  if (!way) return because('charge', `There is no clear way to ${target.name}, with one pivot`);

  const landing = blockOf(line.find(({ id }) => id === unit.id) ?? unit);
  const landsRough = roughGoing(state, unit).some(({ shape }) => !areApart(landing, shape, -TOLERANCE));
  const charge = { target: target.id, face, hindered: way.hindered || landsRough };
  return {
    rule: 'charge',
    charge,
    stances: [stanceOf(standing), ...stancesOf(stanceOf(unit), way.drill)],
    line,
  };
}

/** The position once the charge is home. */
function afterOnset(state: RegimentsState, unit: Unit, { charge, line }: Onset): RegimentsState {
  return supposing(state, ...line.map((each) => (each.id === unit.id ? { ...each, charge } : each)));
}

function describe({ rule, charge }: Onset): string {
  return [rule === 'counter-charge' ? 'counter-charge' : charge.face, charge.hindered && 'Hindered']
    .filter(Boolean)
    .join('\n');
}

function markCharge(state: RegimentsState, unit: Unit, target: Unit, onset: Onset): Mark {
  const label = `${describe(onset)}\n${summariseMelee(afterOnset(state, unit, onset), target)}`;
  return { kind: 'line', tone: 'good', from: leaderPoint(unit), to: stanceOf(target).at, label };
}

function forecastCharge(state: RegimentsState, unit: Unit, target: Unit, onset: Onset): Forecast {
  const melee = forecastMelee(afterOnset(state, unit, onset), target);
  const ghosts = onset.line.map(
    (each): Mark => ({ kind: 'ghost', tone: 'plain', piece: each.id, ...stanceOf(each) }),
  );
  const arrow: Mark = {
    kind: 'arrow',
    tone: 'warning',
    from: leaderPoint(unit),
    to: stanceOf(onset.line.find(({ id }) => id === unit.id) ?? unit).at,
  };
  return {
    ...melee,
    marks: [arrow, ...ghosts],
    notes: [`Strikes the ${onset.charge.face}`, ...(melee.notes ?? [])],
  };
}

function chargeHome(game: Game, unit: Unit, target: Unit, onset: Onset): void {
  const { rule, charge, stances, line } = onset;
  for (const each of line) {
    if (each.id !== unit.id) {
      moveUnit(game, each, [stanceOf(unitOf(game.state, each.id)), stanceOf(each)], { rule: REFEREE });
      continue;
    }
    const text =
      rule === 'charge'
        ? say`${unit} charges the ${charge.face} of ${target}`
        : say`${unit} counter-charges ${target}`;
    moveUnit(game, unit, [...stances, stanceOf(each)], {
      rule,
      text,
      feats: feats(unit, { Charges: 1 }),
      ...(charge.hindered && { also: ['hindered'], detail: 'Hindered' }),
    });
  }
  game.note(REFEREE, (state) => {
    Object.assign(editUnit(state, unit.id), { order: rule, charge: { ...charge } });
    editUnit(state, target.id).chargedBy.push(unit.id);
    state.lastOrder = null;
  });
}

export function chargeOffer(situation: Situation, unit: Unit): Offer {
  const { state } = situation;
  const barred = chargingBarred(unit);
  const enemies = enemiesOf(state, unit);
  // Finding a way is slow, and most charges are never asked about, so each waits until it is.
  const plans = new Map<Unit, Onset | Reason>();
  const planFor = (target: Unit): Onset | Reason => {
    const plan = barred ?? plans.get(target) ?? planCharge(situation, unit, target);
    plans.set(target, plan);
    return plan;
  };
  const chosen = (id: string | undefined): [Unit, Onset] => {
    const target = unitOf(state, id);
    const plan = planFor(target);
    if (!('line' in plan)) throw new Error(`${unit.id} cannot charge ${id}`);
    return [target, plan];
  };
  return {
    id: `charge:${unit.id}`,
    rule: 'charge',
    role: 'action',
    label: 'Charge',
    hint: 'Click a marked enemy. The table sets the unit flush.',
    piece: unit.id,
    input: {
      kind: 'pick',
      targets: enemies.map((target) => ({
        piece: target.id,
        get unavailable(): Reason | undefined {
          const plan = planFor(target);
          return 'line' in plan ? undefined : plan;
        },
      })),
    },
    unavailable: barred,
    marks: () =>
      enemies.flatMap((target) => {
        const plan = planFor(target);
        return 'line' in plan ? markCharge(state, unit, target, plan) : [];
      }),
    forecast: ({ target }) => forecastCharge(state, unit, ...chosen(target)),
    resolve: (game, { target }) => chargeHome(game, unit, ...chosen(target)),
  };
}

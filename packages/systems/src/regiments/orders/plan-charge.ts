import {
  type MoveStep,
  type PieceId,
  type Reason,
  type RuleId,
  reasonFor,
  stancesOf,
  stepsOf,
} from '@sandtable/engine';
import {
  areApart,
  formatInches,
  inches,
  type Length,
  normalised,
  type Shape,
  type Stance,
  TOLERANCE,
} from '@sandtable/geometry';
import { barredBy } from '../../blocks/loaded.ts';
import { enemiesOf, supposing } from '../../common/pieces.ts';
import { arcOf, chargeDistance, leaderPoint } from '../arcs.ts';
import { engagementWith } from '../engaged.ts';
import type { Situation } from '../flow.ts';
import { hillUnder } from '../heights.ts';
import { sightOf } from '../sight.ts';
import { citing } from '../special/acts.ts';
import { has, movesBy, passesThrough } from '../special/lookup.ts';
import type { Charge, Face, RegimentsState, Unit } from '../state.ts';
import { blockOf, chargersOf, isIndividual, isWarEngine, stanceOf } from '../units.ts';
import { alignChargers, faceOf } from './aligning.ts';
import { type Course, inTheWay, metBy, obstaclesTo } from './course.ts';
import { type Start, startsOf } from './free-turn.ts';
import { plainWay } from './last-pivot.ts';
import { chargeRange, roughGoing, speedOf } from './move-modes.ts';
import { findWay } from './way.ts';

/** A legal charge, worked out in full. */
export interface PlannedCharge {
  readonly rule: 'charge' | 'counter-charge';
  readonly charge: Charge;
  /** The charger's way, short of being set flush. */
  readonly stances: readonly Stance[];
  /** Everyone on that face, where they will stand. */
  readonly line: readonly Unit[];
  /** The special rules that make it what it is. */
  readonly also: readonly RuleId[];
}

/** A charger that has its target in range and in sight, and room against it. */
interface Aim {
  /** As it stands after any free turn. */
  readonly unit: Unit;
  readonly face: Face;
  readonly line: readonly Unit[];
}

/** A legal charge, by the first way that was found. */
interface Approach extends Aim {
  readonly course: Course;
  readonly drill: readonly MoveStep[];
}

interface Search {
  /** The only way to try. */
  readonly given?: readonly MoveStep[] | undefined;
  /** Tries only the plainest ways, since the rest take long to rule out. */
  readonly isQuick?: boolean;
}

/** Only a counter-charge is ever open to a wavering unit, so for that it matters whom it would charge. */
export function chargingBarred(state: RegimentsState, unit: Unit, target?: PieceId): Reason | undefined {
  if (
    unit.wavering &&
    !(target && unit.chargedBy.includes(target) && movesBy(state, unit, 'counters-wavering'))
  )
    return { rule: 'wavering', text: `${unit.name} is wavering` };
  if (isWarEngine(unit)) return { rule: 'war-engines', text: 'A War Engine never charges' };
  return unit.profile.melee === null
    ? { rule: 'charge', text: `${unit.name} has no melee attack` }
    : undefined;
}

/** The same, with anything that the scenario puts in its way. */
export function noCharge(state: RegimentsState, unit: Unit, target?: PieceId): Reason | undefined {
  return chargingBarred(state, unit, target) ?? barredBy(state, unit, 'noCharging', 'charge');
}

function standsIn(unit: Unit): (shape: Shape) => boolean {
  return (shape) => !areApart(blockOf(unit), shape, -TOLERANCE);
}

/** The face of an enemy that a unit's own front is Engaged with. It charges that again without moving. */
function faceInTouch(unit: Unit, target: Unit): Face | undefined {
  const engagement = engagementWith(unit, target);
  return engagement?.face === 'front' ? engagement.enemyFace : undefined;
}

/** Whether a charge through rough ground is Hindered, and the rule that saves it if it is not. */
function hindrance(
  state: RegimentsState,
  unit: Unit,
  target: Unit,
  isRough: boolean,
): { hindered: boolean; also: RuleId[] } {
  const saving = isRough && movesBy(state, unit, 'never-hindered', target);
  return { hindered: isRough && !saving, also: saving ? citing(saving) : [] };
}

function chargeAgain(state: RegimentsState, unit: Unit, target: Unit, face: Face): PlannedCharge {
  const isRough = roughGoing(state, unit).some(({ shape }) => standsIn(unit)(shape));
  const { hindered, also } = hindrance(state, unit, target, isRough);
  return {
    rule: 'charge',
    charge: { target: target.id, face, hindered },
    stances: [stanceOf(unit)],
    line: [unit],
    also,
  };
}

function counterChargeLine(state: RegimentsState, unit: Unit, target: Unit): Unit[] | null {
  return faceInTouch(unit, target) === 'front' ? [unit] : alignChargers(state, unit, target, 'front');
}

function planCounterCharge(state: RegimentsState, unit: Unit, target: Unit): PlannedCharge | Reason {
  const line = counterChargeLine(state, unit, target);
  const fury = unit.wavering && movesBy(state, unit, 'counters-wavering');
  const text = `There is no room against the front of ${target.name}`;
  if (!line) return { rule: 'counter-charge', text, pieces: [target.id] };
  return {
    rule: 'counter-charge',
    charge: { target: target.id, face: 'front', hindered: false },
    stances: [stanceOf(unit)],
    line,
    also: fury ? citing(fury) : [],
  };
}

/** Those on a face will close up for another charger, so they do not hide it either. */
function withoutChargers(state: RegimentsState, target: Unit, face: Face): RegimentsState {
  const lifted = chargersOf(state, target)
    .filter(({ charge }) => charge?.face === face)
    .map((unit) => ({ ...unit, at: null }));
  return lifted.length > 0 ? supposing(state, ...lifted) : state;
}

function aimAt(situation: Situation, unit: Unit, target: Unit): Aim | Reason {
  const { state } = situation;
  const because = (rule: string, text: string): Reason => ({ rule, text, pieces: [target.id] });
  const reach = chargeRange(situation, unit, target);
  const distance = chargeDistance(unit, target);
  if (distance > reach)
    return because('charge', `${formatInches(distance)} away, but it charges ${formatInches(reach)}`);
  const face = arcOf(target, leaderPoint(unit));
  const { inArc, visible } = sightOf(withoutChargers(state, target, face), unit, target);
  if (!inArc) return because('arcs', `${target.name} is not in its front arc`);
  if (!visible) return because('sight', `${target.name} is out of sight`);
  const line = alignChargers(state, unit, target, face);
  return line ? { unit, face, line } : because('charge', `There is no room on the ${face} of ${target.name}`);
}

/** A charge from the way that a unit faces now, along a given way or else any that there is. */
function approachFrom(
  situation: Situation,
  unit: Unit,
  target: Unit,
  { given, isQuick }: Search,
): Approach | Reason {
  const { state } = situation;
  const aim = aimAt(situation, unit, target);
  if (!('line' in aim)) return aim;
  const { face } = aim;
  const obstacles = obstaclesTo(state, unit, target, face);
  const course: Course = {
    footprint: unit.footprint,
    from: stanceOf(unit),
    target: blockOf(target),
    face: faceOf(target, face),
    obstacles: obstacles.map(({ shape }) => shape),
  };
  if (given) {
    const meets = metBy(course, given);
    const met = has(state, unit, 'fly')
      ? undefined
      : [...obstacles, inTheWay(target)].find(({ shape }) => meets(shape));
    return met ? reasonFor(met) : { course, drill: given, ...aim };
  }
  const isNimble = has(state, unit, 'nimble');
  const drill = has(state, unit, 'fly') ? [] : isQuick ? plainWay(course) : findWay(course, isNimble);
  if (drill) return { course, drill, ...aim };
  const text = `There is no clear way to ${target.name}, with ${isNimble ? 'two pivots' : 'one pivot'}`;
  return { rule: 'charge', text, pieces: [target.id] };
}

/** Any of an Individual's free turns will do. If none does, the first gives the most useful refusal. */
function approachOf(situation: Situation, unit: Unit, target: Unit, search: Search): Approach | Reason {
  if (!isIndividual(unit)) return approachFrom(situation, unit, target, search);
  const after = ({ turn, rest }: Start): Approach | Reason =>
    approachFrom(situation, { ...unit, facing: normalised(unit.facing + turn) }, target, {
      ...search,
      given: rest,
    });
  const [first, ...others] = startsOf(situation.state, unit, target, search.given);
  const approach = after(first);
  for (const start of 'line' in approach || search.isQuick ? [] : others) {
    const other = after(start);
    if ('line' in other) return other;
  }
  return approach;
}

/** The face that a unit could charge, if it could. It is quicker than `planCharge`, which also seeks an unhindered way. */
export function faceOpenTo(
  situation: Situation,
  unit: Unit,
  target: Unit,
  isQuick: boolean,
): Face | undefined {
  if (noCharge(situation.state, unit, target.id)) return undefined;
  if (unit.chargedBy.includes(target.id))
    return counterChargeLine(situation.state, unit, target) ? 'front' : undefined;
  const inTouch = faceInTouch(unit, target);
  if (inTouch) return inTouch;
  const approach = approachOf(situation, unit, target, { isQuick });
  return 'line' in approach ? approach.face : undefined;
}

/** `given` is a way that the player has chosen, which ends against the target. Otherwise the table finds the best. */
export function planCharge(
  situation: Situation,
  standing: Unit,
  target: Unit,
  given?: readonly MoveStep[],
): PlannedCharge | Reason {
  const { state } = situation;
  const barred = noCharge(state, standing, target.id);
  if (barred) return barred;
  if (standing.chargedBy.includes(target.id)) return planCounterCharge(state, standing, target);
  const inTouch = faceInTouch(standing, target);
  if (inTouch) return chargeAgain(state, standing, target, inTouch);
  const approach = approachOf(situation, standing, target, { given });
  if (!('line' in approach)) return approach;
  const planned = chargeBy(state, standing, target, approach, !!given);
  const isFar = chargeDistance(approach.unit, target) > inches(2 * speedOf(situation, standing));
  const further = isFar && movesBy(state, standing, 'charges-further', target);
  return further ? { ...planned, also: [...planned.also, ...citing(further)] } : planned;
}

/** The charge of a unit that is driven `by` straight ahead into its target, if there is room on that face. */
export function drivenCharge(
  state: RegimentsState,
  unit: Unit,
  target: Unit,
  by: Length,
): PlannedCharge | undefined {
  const face = arcOf(target, leaderPoint(unit));
  const line = alignChargers(state, unit, target, face);
  if (!line) return undefined;
  const course = {
    footprint: unit.footprint,
    from: stanceOf(unit),
    target: blockOf(target),
    face: faceOf(target, face),
    obstacles: [],
  };
  return chargeBy(state, unit, target, { unit, face, line, course, drill: stepsOf(['ahead', by]) }, true);
}

/** Unless its way is `given`, it takes an unhindered one if there is any. */
function chargeBy(
  state: RegimentsState,
  standing: Unit,
  target: Unit,
  approach: Approach,
  given: boolean,
): PlannedCharge {
  const { unit, face, line, course, drill } = approach;
  const rough = roughGoing(state, unit).map(({ shape }) => shape);
  const landsRough = rough.some(standsIn(line.find(({ id }) => id === unit.id) ?? unit));
  const unhindered = (): readonly MoveStep[] | undefined => {
    if (has(state, unit, 'fly')) return drill;
    if (rough.some(standsIn(unit))) return undefined;
    if (!rough.some(metBy(course, drill))) return drill;
    return given
      ? undefined
      : findWay({ ...course, obstacles: [...rough, ...course.obstacles] }, has(state, unit, 'nimble'));
  };
  const clear = landsRough ? undefined : unhindered();
  const { hindered, also } = hindrance(state, standing, target, !clear);
  const isYieldedTo = enemiesOf(state, unit).some(
    (enemy) =>
      enemy.id !== target.id &&
      passesThrough(state, unit, enemy) &&
      metBy(course, clear ?? drill)(blockOf(enemy)),
  );
  const isDownhill =
    state.edition === 3 &&
    !isIndividual(unit) &&
    hillUnder(state, standing) !== undefined &&
    hillUnder(state, target) === undefined;
  return {
    rule: 'charge',
    charge: { target: target.id, face, hindered, ...(isDownhill && { downhill: true }) },
    stances: [stanceOf(standing), ...stancesOf(course.from, clear ?? drill)],
    line,
    also: [...also, ...(isYieldedTo ? ['yielding'] : []), ...(isDownhill ? ['hills'] : [])],
  };
}

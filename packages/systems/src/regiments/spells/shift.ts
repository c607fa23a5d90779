// Where a spell that moves a unit leaves it.
import {
  asFarAsLegal,
  type Clear,
  firstViolation,
  lengthOf,
  type MoveStep,
  stancesOf,
} from '@sandtable/engine';
import { INCH, type Length, type Stance, TOLERANCE } from '@sandtable/geometry';
import { inPlay } from '../../common/pieces.ts';
import { arcOf, leaderPoint } from '../arcs.ts';
import { contactAhead } from '../orders/contact-ahead.ts';
import { inTheWay } from '../orders/course.ts';
import { clearOf, noNearer, shoveInput, toward } from '../orders/ground.ts';
import { noCharge, type PlannedCharge } from '../orders/plan-charge.ts';
import type { RegimentsState, Unit } from '../state.ts';
import type { Workings } from './record.ts';

type Way = Workings['move']['way'];

/** A unit that was stopped 1″ from an enemy stands a hair further off, and one hit must still reach. */
const SLACK = 2 * TOLERANCE;

export interface Shift {
  readonly length: Length;
  /** Where it starts and ends, short of being set flush. */
  readonly stances: readonly Stance[];
  /** What stopped it, if that was not running out of hits or touching an enemy. */
  readonly stop?: string | undefined;
  readonly charge?: PlannedCharge | undefined;
}

function stepOf(caster: Unit, unit: Unit, way: Way): MoveStep {
  return toward(way === 'ahead' ? 'front' : arcOf(unit, leaderPoint(caster)), way === 'away' ? -INCH : INCH);
}

/** Where each number of hits, up to `most`, would leave a unit. */
export function shiftsOf(
  state: RegimentsState,
  caster: Unit,
  unit: Unit,
  way: Way,
  most: number,
): (hits: number) => Shift {
  const { kind, by } = stepOf(caster, unit, way);
  const mayCharge = way === 'ahead' && !noCharge(state, unit);
  const contact = mayCharge ? contactAhead(state, unit, (most + 1) * INCH) : undefined;
  const boundsOf = (other: Unit): Clear[] => {
    const keepsOff =
      other.seat !== unit.seat && (!mayCharge || (other === contact?.enemy && !contact.charge));
    if (keepsOff) return [noNearer(unit, other, `It stays 1″ from ${other.name}`)];
    const solid = inTheWay(other);
    return [solid, { ...clearOf(other), text: solid.text }];
  };
  const input = shoveInput(
    state,
    unit,
    inPlay(state).flatMap((other) => (other.id === unit.id ? [] : boundsOf(other))),
  );
  return (hits) => {
    const drill = asFarAsLegal(input, [{ kind, by: by * hits }]) ?? [];
    const went = lengthOf(drill) > SLACK ? drill : [];
    const shift = { length: lengthOf(went), stances: stancesOf(input.from, went) };
    if (hits > 0 && contact?.charge && contact.gap <= lengthOf(drill) + SLACK)
      return { ...shift, charge: contact.charge };
    if (shift.length >= hits * INCH - SLACK) return shift;
    const further = [{ kind, by: Math.sign(by) * (lengthOf(drill) + SLACK) }];
    return { ...shift, stop: firstViolation(input, input.constraints, further)?.bound.text };
  };
}

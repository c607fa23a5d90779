import { checkBlock, type Drill, endOfDrill, groundCovered, relativeTo } from '@sandtable/engine';
import {
  type Angle,
  add,
  angleOf,
  areApart,
  type Box,
  type Circle,
  circle,
  corners,
  cross,
  degrees,
  direction,
  distance,
  distanceTo,
  extentOf,
  INCH,
  inches,
  type Length,
  offsetFrom,
  type Point,
  type Shape,
  type Stance,
  sides,
  TOLERANCE,
} from '@sandtable/geometry';
import { stayOnTable } from '../../common/ground.ts';
import { between, inPlay } from '../../common/pieces.ts';
import type { Face, RegimentsState, Unit } from '../state.ts';
import { blockOf, has, stanceOf, terrainOf } from '../units.ts';
import { faceOf } from './aligning.ts';
import { roughGoing, withinOnePivot } from './gaits.ts';

/** The points of a face that a charge may aim at, as shares of its length from the middle. */
const AIMS = [0, -0.25, 0.25, -0.5, 0.5];
const GRAZE: Length = inches(0.02);
/** More than the rounding of an angle comes to, across a table. */
const SLACK: Length = inches(0.1);
const FIRST_PIVOTS = [0, -30, 30, -60, 60, -90, 90].map(degrees);

interface Way {
  /** As far as first contact. */
  readonly drill: readonly Drill[];
  readonly hindered: boolean;
}

/** How far a block goes straight ahead before it touches the target; undefined if it would miss. */
function toContact(
  { footprint }: Unit,
  stance: Stance,
  outline: readonly [Point, Point][],
): Length | undefined {
  const half = footprint.width / 2;
  const reached = outline.flatMap(([from, to]) => {
    const [a, b] = [relativeTo(stance, from), relativeTo(stance, to)];
    const crossings = [-half, half]
      .filter((y) => (a.y - y) * (b.y - y) < 0)
      .map((y) => a.x + ((b.x - a.x) * (y - a.y)) / (b.y - a.y));
    return [...crossings, ...(Math.abs(a.y) <= half ? [a.x] : [])];
  });
  const ahead = Math.min(...reached) - footprint.depth / 2;
  return reached.length > 0 && ahead >= -TOLERANCE ? Math.max(0, Math.floor(ahead)) : undefined;
}

/** The pivots worth trying from a stance. */
type Aim = (stance: Stance) => Angle[];

function atTheFace(target: Unit, face: Face): Aim {
  const wall = faceOf(target, face);
  const points = AIMS.map((share) => add(wall.at, offsetFrom(wall.facing, 0, share * wall.width)));
  return (stance) => [0, ...points.map((point) => angleOf(relativeTo(stance, point)))];
}

/** The two pivots at which the line of march touches a circle. None, from inside it. */
function tangents(stance: Stance, { centre, radius }: Circle): Angle[] {
  const range = distance(stance.at, centre);
  if (range <= radius) return [];
  const bearing = angleOf(relativeTo(stance, centre));
  const spread = angleOf({ x: Math.sqrt(range * range - radius * radius), y: radius });
  return [bearing - spread, bearing + spread];
}

/** Circles that a block's centre must miss, to pass a shape's corners by `clearance`. */
function postsOf(shape: Shape, clearance: Length): Circle[] {
  if (shape.kind === 'circle') return [circle(shape.centre, shape.radius + clearance)];
  return corners(shape).map((corner) => circle(corner, clearance));
}

/** A narrow way is bounded by the pivots at which the charger's side just clips the target, or just misses a thing. */
function grazing({ footprint }: Unit, target: Unit, things: readonly Shape[]): Aim {
  const clipped = postsOf(blockOf(target), footprint.width / 2 - GRAZE);
  const missed = things.flatMap((shape) => postsOf(shape, footprint.width / 2 + GRAZE));
  return (stance) => {
    const hits = clipped.flatMap((post) => tangents(stance, post));
    if (hits.length === 0) return [];
    const [least, most] = [Math.min(...hits), Math.max(...hits)];
    // Tangents are slow to find, and most posts lie well to one side.
    const [left, right] = [direction(withinOnePivot(least)), direction(withinOnePivot(most))];
    const isBetween = ({ centre, radius }: Circle): boolean => {
      const post = relativeTo(stance, centre);
      return Math.min(cross(left, post), cross(post, right)) > -radius - SLACK;
    };
    const passes = missed.filter(isBetween).flatMap((post) => tangents(stance, post));
    return [least, most, ...passes.filter((turn) => turn > least && turn < most)];
  };
}

function groundOf(unit: Unit, drill: readonly Drill[]): Box[] {
  return groundCovered({ footprint: unit.footprint, from: stanceOf(unit) }, drill);
}

/** Whether a drill runs into a shape. The ground is long and thin, so its centre says little of what is near. */
function metBy(unit: Unit, drill: readonly Drill[]): (shape: Shape) => boolean {
  const ground = groundOf(unit, drill);
  return (shape) =>
    ground.some(
      (box) => distanceTo(box, shape.centre) <= extentOf(shape) && !areApart(box, shape, -TOLERANCE),
    );
}

/** Straight on for a while, a pivot, and on into contact. Shorter leads come first. */
function* approaches(unit: Unit, target: Unit, aim: Aim, blockers: readonly Shape[]): Generator<Drill[]> {
  const longestLead = between(unit, target) + unit.radius;
  const outline = sides(blockOf(target));
  for (const first of has(unit, 'nimble') ? FIRST_PIVOTS : [0]) {
    for (let lead = 0; lead <= longestLead; lead += INCH) {
      const opening: Drill[] = [
        { kind: 'pivot', by: first },
        { kind: 'ahead', by: lead },
      ];
      const stance = endOfDrill(stanceOf(unit), opening);
      if (!areApart(blockOf({ ...unit, ...stance }), blockOf(target), 0)) break;
      // What blocks this lead blocks every longer one.
      if (lead > 0 && blockers.some(metBy(unit, opening))) break;
      for (const by of new Set(aim(stance).map(withinOnePivot))) {
        const run = toContact(unit, endOfDrill(stance, [{ kind: 'pivot', by }]), outline);
        if (run === undefined) continue;
        const drill: Drill[] = [...opening, { kind: 'pivot', by }, { kind: 'ahead', by: run }];
        yield drill.filter((movement) => movement.by !== 0);
      }
    }
  }
}

/** A clear way into contact, unhindered if there is one. Units that are charging the same face make room. */
export function findWay(state: RegimentsState, unit: Unit, target: Unit, face: Face): Way | null {
  if (has(unit, 'fly')) return { drill: [], hindered: false };
  const region = circle(stanceOf(unit).at, between(unit, target) + 2 * (unit.radius + target.radius));
  const nearby = (shapes: Shape[]): Shape[] => shapes.filter((shape) => !areApart(region, shape, 0));
  const others = inPlay(state).filter(
    ({ id, charge }) =>
      id !== unit.id && id !== target.id && !(charge?.target === target.id && charge.face === face),
  );
  const blockers = nearby([
    ...others.map(blockOf),
    ...terrainOf(state, 'blocking').map(({ shape }) => shape),
  ]);
  const rough = nearby(roughGoing(state, unit).map(({ shape }) => shape));
  const startsRough = rough.some((shape) => !areApart(blockOf(unit), shape, -TOLERANCE));

  let hindered: Way | null = null;
  for (const aim of [atTheFace(target, face), grazing(unit, target, [...blockers, ...rough])]) {
    for (const drill of approaches(unit, target, aim, blockers)) {
      const meets = metBy(unit, drill);
      const isRough = startsRough || rough.some(meets);
      if (isRough && hindered) continue;
      if (
        blockers.some(meets) ||
        groundOf(unit, drill).some((box) => checkBlock([stayOnTable(state.table, 'spacing')], box))
      )
        continue;
      if (!isRough || startsRough) return { drill, hindered: isRough };
      hindered = { drill, hindered: true };
    }
  }
  return hindered;
}

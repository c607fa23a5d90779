// The search for a way that goes straight on, pivots once and runs into contact.
import { endOfSteps, type MoveStep, relativeTo, SAFETY_MARGIN, stepsOf } from '@sandtable/engine';
import {
  type Angle,
  add,
  angleOf,
  direction,
  distance,
  extentOf,
  type Lane,
  type Length,
  offsetFrom,
  radians,
  roomAhead,
  type Shape,
  spanInLane,
} from '@sandtable/geometry';
import { type Course, isClearWay } from './course.ts';
import { PIVOT, withinOnePivot } from './move-modes.ts';

type Range = readonly [least: number, most: number];

/** Every way that goes a length in `leads` and then pivots by an angle in `pivots`. */
interface Bundle {
  readonly leads: Range;
  readonly pivots: Range;
  /** Those that any of its ways could meet. */
  readonly obstacles: readonly Shape[];
}

/** The middle way of a bundle, and how far from it the others can stray. */
interface Middle {
  readonly lead: Length;
  readonly pivot: Angle;
  readonly lane: Lane;
  /** How far the pivot point can lie along the lane, and to its side. */
  readonly along: Length;
  readonly aside: Length;
  /** How far the lane can turn, in radians. */
  readonly turn: number;
}

/** More than a place moves when it is rounded. */
const ROUNDING: Length = 1;

function midpoint([least, most]: Range): number {
  return Math.floor((least + most) / 2);
}

function halves([least, most]: Range): Range[] {
  const middle = midpoint([least, most]);
  return [
    [least, middle],
    [middle + 1, most],
  ];
}

function middleOf({ from }: Course, { leads, pivots }: Bundle): Middle {
  const [lead, pivot] = [midpoint(leads), midpoint(pivots)];
  const { x: cosine, y: sine } = direction(pivot);
  return {
    lead,
    pivot,
    lane: { from: add(from.at, offsetFrom(from.facing, lead)), ahead: offsetFrom(from.facing + pivot, 1) },
    along: (leads[1] - lead) * cosine,
    aside: (leads[1] - lead) * Math.abs(sine),
    turn: radians(pivots[1] - pivot),
  };
}

/** How far any part of a shape can shift against the lane, as that turns. */
function swingOf(shape: Shape, { lane, along, aside, turn }: Middle): Length {
  return turn * (distance(lane.from, shape.centre) + extentOf(shape) + along + aside);
}

/**
 * Whether it is certain that every way in a bundle fails. Each is given the benefit of the doubt: a lane as wide
 * as all of them to reach the target, and only the ground that they all share to run into anything.
 */
function mustFail({ footprint, target }: Course, { obstacles }: Bundle, middle: Middle): boolean {
  const { lane, along, aside, turn } = middle;
  const [half, front] = [footprint.width / 2, footprint.depth / 2];
  const swing = swingOf(target, middle) + ROUNDING;
  const reached = spanInLane(lane, half + aside + swing, target);
  if (!reached || reached.far + swing + along < front) return true;
  const struck = spanInLane(lane, half - aside - swing, target);
  if (struck && struck.near + swing + along < front) return true;

  const end = Math.max(reached.near - swing, front - along);
  return obstacles.some((shape) => {
    // Only the part beside the run matters, however far the rest of it reaches.
    const stray =
      Math.min(swingOf(shape, middle), turn * (end + front + half + 2 * (along + aside))) + ROUNDING;
    const met = spanInLane(lane, half - aside - stray, shape);
    return !!met && Math.max(met.near, along + stray - front) < Math.min(met.far, end - stray);
  });
}

function wayBy(course: Course, lead: Length, pivot: Angle): MoveStep[] | undefined {
  const opening = stepsOf(['ahead', lead], ['pivot', pivot]);
  const run = roomAhead(course.footprint, endOfSteps(course.from, opening), [course.target], SAFETY_MARGIN);
  if (run === Infinity) return undefined;
  const drill = [...opening, ...stepsOf(['ahead', run])];
  return isClearWay(course, drill) ? drill : undefined;
}

/** Dropping the rest only saves time, since a way is checked against them all before it is taken. */
function withinReach({ footprint, target }: Course, { obstacles }: Bundle, middle: Middle): Shape[] {
  const { lane, along, aside, turn } = middle;
  const end = distance(lane.from, target.centre) + extentOf(target);
  const stray = turn * (end + along + aside + footprint.width + footprint.depth) + ROUNDING;
  return obstacles.filter((shape) => {
    const span = spanInLane(lane, footprint.width / 2 + aside + stray, shape);
    return !!span && span.near < end + stray && span.far > -footprint.depth / 2 - along - stray;
  });
}

/** Halves the range of leads or the range of pivots, whichever leaves the position less certain. */
function split(course: Course, bundle: Bundle, middle: Middle): Bundle[] {
  const { leads, pivots } = bundle;
  const obstacles = withinReach(course, bundle, middle);
  if (middle.aside + middle.along / 4 > swingOf(course.target, middle))
    return halves(leads).map((half) => ({ leads: half, pivots, obstacles }));
  return middle.turn > 0 ? halves(pivots).map((half) => ({ leads, pivots: half, obstacles })) : [];
}

/** How far the charger can go before it pivots, and still have any of the target ahead of it afterward. */
function longestLead({ footprint, from, target, obstacles }: Course): Length {
  const past = relativeTo(from, target.centre).x + extentOf(target) + footprint.width / 2;
  return Math.min(
    Math.max(0, Math.ceil(past)),
    roomAhead(footprint, from, [target, ...obstacles], SAFETY_MARGIN),
  );
}

/** The ways that a player would try first: straight on, or straight at the middle of the face. */
export function plainWay(course: Course): MoveStep[] | undefined {
  const bearing = withinOnePivot(angleOf(relativeTo(course.from, course.face.at)));
  return wayBy(course, 0, 0) ?? wayBy(course, 0, bearing);
}

/**
 * A way with one pivot, if there is any. It halves the leads and the angles again and again, and drops a bundle
 * only when every way in it must fail, so it closes in on the narrowest gap that the obstacles leave.
 */
export function wayWithOnePivot(course: Course): MoveStep[] | undefined {
  const { obstacles } = course;
  // Widest first, so that the way that is found has room to spare if any has.
  const bundles: Bundle[] = [{ leads: [0, longestLead(course)], pivots: [-PIVOT, PIVOT], obstacles }];
  for (const bundle of bundles) {
    const middle = middleOf(course, bundle);
    if (mustFail(course, bundle, middle)) continue;
    const mayDo = !mustFail(course, bundle, { ...middle, along: 0, aside: 0, turn: 0 });
    const drill = mayDo && wayBy(course, middle.lead, middle.pivot);
    if (drill) return drill;
    bundles.push(...split(course, bundle, middle));
  }
  return undefined;
}

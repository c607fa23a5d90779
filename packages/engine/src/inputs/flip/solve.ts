import {
  add,
  type Circle,
  circle,
  direction,
  distance,
  FULL_TURN,
  heading,
  type Length,
  overlapping,
  type Point,
  type Route,
  routeEnd,
  scale,
  TOLERANCE,
  toward,
  turn,
  whole,
} from '@sandtable/geometry';
import { checkConstraints } from '../../core/constraint.ts';
import { isLegalSpot, SAFETY_MARGIN } from '../place/solve.ts';
import { checkFlips, stopAt } from './check.ts';
import type { FlipInput } from './input.ts';

/** How many directions are tried from each landing, and how many landings are flipped on from. */
const DIRECTIONS = 24;
const BREADTH = 5;
/** How many are tried when there is only one flip to make. */
const FINE_DIRECTIONS = 180;

/** The two places where the edges of two circles cross, if they do. */
function crossings(a: Circle, b: Circle): Point[] {
  const far = distance(a.centre, b.centre);
  if (far > a.radius + b.radius || far < Math.abs(a.radius - b.radius)) return [];
  const ahead = far === 0 ? 0 : (far * far + a.radius * a.radius - b.radius * b.radius) / (2 * far);
  const aside = Math.sqrt(Math.max(0, a.radius * a.radius - ahead * ahead));
  return [aside, -aside].map((y) => whole(add(a.centre, turn({ x: ahead, y }, heading(a.centre, b.centre)))));
}

/**
 * Places for a disk's centre on a ring: evenly spaced from the side that faces a point, and just missing each
 * disk in the way, since a gap may be too narrow for any of those.
 */
function spotsOn(
  { constraints, radius }: FlipInput,
  ring: Circle,
  facing: Point,
  directions: number,
): Point[] {
  const ahead = scale(heading(ring.centre, facing), ring.radius);
  const even = Array.from({ length: directions }, (_, step) =>
    whole(add(ring.centre, turn(ahead, direction((FULL_TURN / directions) * step)))),
  );
  const grazing = constraints.flatMap((limit) =>
    limit.kind === 'clear' && limit.shape.kind === 'circle'
      ? crossings(
          ring,
          circle(limit.shape.centre, limit.shape.radius + limit.distance + radius + SAFETY_MARGIN),
        )
      : [],
  );
  return [...even, ...grazing];
}

/** Legal moves of one flip: all the way round, straight at each stop, and through each gap. */
export function singleFlips(input: FlipInput): Route[] {
  const { from, radius, stops } = input;
  const landings = [
    ...spotsOn(input, circle(from, 2 * radius), from, FINE_DIRECTIONS),
    ...stops.map(({ shape }) => whole(toward(from, shape.centre, 2 * radius))),
  ];
  return landings.map((landing): Route => [from, landing]).filter((route) => !checkFlips(input, route));
}

/** The routes whose ends are nearest to the goal, and well apart, so that both ways round a thing are tried. */
function mostPromising(routes: Route[], goal: Point, width: Length): Route[] {
  const kept: Route[] = [];
  for (const route of routes.sort((a, b) => distance(routeEnd(a), goal) - distance(routeEnd(b), goal))) {
    if (kept.length === BREADTH) break;
    if (kept.every((other) => distance(routeEnd(other), routeEnd(route)) > width / 2)) kept.push(route);
  }
  return kept;
}

/** Legal moves toward a goal: the straight ones, those that go round, and any that end on it. */
export function flipsToward(input: FlipInput, goal: Point): Route[] {
  const width = 2 * input.radius;
  const everywhere = input.constraints.filter(({ throughout }) => throughout);
  const canLand = (point: Point): boolean => !checkConstraints(everywhere, [point], input.radius);
  const routes: Route[] = [];
  let open: Route[] = [[input.from]];

  for (let flips = 1; flips <= input.limit.flips; flips += 1) {
    const next = open.flatMap((route) =>
      spotsOn(input, circle(routeEnd(route), width), goal, DIRECTIONS)
        .filter(canLand)
        .map((landing): Route => [...route, landing]),
    );
    const exact = (flips < input.limit.flips && canLand(goal) ? open : []).flatMap((route) =>
      crossings(circle(routeEnd(route), width), circle(goal, width))
        .filter((elbow) => canLand(elbow) && !stopAt(input, elbow))
        .map((elbow): Route => [...route, elbow, goal]),
    );
    routes.push(...next, ...exact);
    open = mostPromising(
      next.filter((route) => !stopAt(input, routeEnd(route))),
      goal,
      width,
    );
  }
  return routes.filter((route) => isLegalSpot(input, routeEnd(route)));
}

/** Legal moves that end on another disk, by whatever part of its rim is within reach and has room. */
export function flipsOnto(input: FlipInput, disk: Circle): Route[] {
  const { from, radius, limit } = input;
  const rim = circle(disk.centre, disk.radius + radius - SAFETY_MARGIN);
  return spotsOn(input, rim, from, DIRECTIONS)
    .filter((goal) => distance(from, goal) <= 2 * radius * limit.flips && isLegalSpot(input, goal))
    .flatMap((goal) => flipsToward(input, goal))
    .filter((route) => overlapping(circle(routeEnd(route), radius), disk));
}

/** The legal move that ends nearest to a goal. A further flip must bring it more than `pull` nearer. */
export function findFlips(input: FlipInput, goal: Point, pull: Length = TOLERANCE): Route | undefined {
  const cost = (route: Route): Length => distance(routeEnd(route), goal) + route.length * pull;
  return flipsToward(input, whole(goal)).reduce<Route | undefined>(
    (best, route) => (best && cost(best) <= cost(route) ? best : route),
    undefined,
  );
}

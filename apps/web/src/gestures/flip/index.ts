import { count, type FlipInput, findFlips, stopAt } from '@sandtable/engine';
import {
  circle,
  type Length,
  type Point,
  type Route,
  routeEnd,
  TOLERANCE,
  toward,
  whole,
} from '@sandtable/geometry';
import type { GestureHandler } from '../../controller/gesture.ts';
import type { OfferOf } from '../../controller/plan.ts';
import { combine, type Figure, type TableMarkup } from '../../renderer/markup.ts';
import { captionAbove, drawBase, drawRanges, withGhost } from '../ghost.ts';
import { routeGesture } from '../route.ts';

/** Continues from the fixed landings. With no legal move it adds one flip, for the referee to refuse. */
function flipOn(input: FlipInput, fixed: readonly Point[], goal: Point, pull: Length): Route {
  const route: Route = [input.from, ...fixed];
  const from = routeEnd(route);
  const flips = fixed.length > 0 && stopAt(input, from) ? 0 : input.limit.flips - fixed.length;
  if (flips === 0) return route;
  const onward = findFlips(
    { ...input, from, limit: { ...input.limit, flips } },
    goal,
    Math.max(TOLERANCE, pull / 2),
  );
  return [...route, ...(onward?.slice(1) ?? [whole(toward(from, goal, 2 * input.radius))])];
}

/** The disk's outline at each landing on the way. */
function drawFlips({ radius, limit }: FlipInput, route: Route, colour: string): TableMarkup {
  const landings = route
    .slice(1, -1)
    .map((at): Figure => ({ kind: 'shape', shape: circle(at, radius), colour, fill: 0.25 }));
  return {
    figures: [...landings, { kind: 'line', points: route, colour, width: 2, dashed: true }],
    labels: [captionAbove(route, radius, `${route.length - 1} of ${count(limit.flips, 'flip')}`, 'plain')],
  };
}

/** Drags a disk, which moves by turning over its own edge. */
export function flipGesture(offer: OfferOf<'flip'>): GestureHandler {
  const { input } = offer;
  return {
    ...routeGesture(offer, 'landing', (fixed, goal, pull) => flipOn(input, fixed, goal, pull)),
    draw: withGhost((ghost) => combine(drawFlips(input, ghost.route, ghost.colour), drawBase(ghost))),
    drawReach: () => drawRanges([circle(input.from, input.radius * (2 * input.limit.flips + 1))]),
    drawRemoteRoute: (route, colour) => drawFlips(input, route, colour),
  };
}

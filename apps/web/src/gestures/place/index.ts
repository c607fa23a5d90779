import { nearestSpot } from '@sandtable/engine';
import { circle, INCH, routeEnd } from '@sandtable/geometry';
import type { GestureHandler } from '../../controller/gesture.ts';
import { type OfferOf, plan } from '../../controller/plan.ts';
import type { TableMarkup } from '../../renderer/markup.ts';
import { drawBase, type PlannedGhost, withGhost } from '../ghost.ts';
import { goalOf } from '../route.ts';

function drawSpot({ route, colour }: PlannedGhost): TableMarkup {
  return { figures: [{ kind: 'shape', shape: circle(routeEnd(route), INCH / 8), colour, fill: 1 }] };
}

/** Sets a round base down. With no radius it aims at a spot on the ground, and moves nothing. */
export function placeGesture(offer: OfferOf<'place'>): GestureHandler {
  const { input } = offer;
  const movesPiece = input.radius > 0;
  return {
    movesPiece,
    planAt(aim, at) {
      const point = goalOf(aim, input, at);
      return { ...plan(aim.referee, offer, { point }), route: [point] };
    },
    layOut: ({ point }) => (point ? { route: [point] } : {}),
    draw: withGhost(movesPiece ? drawBase : drawSpot),
    firstSpot: (middle, table) => nearestSpot(input, middle, table.width),
  };
}

import { findStation } from '@sandtable/engine';
import { whole } from '@sandtable/geometry';
import type { GestureHandler } from '../../controller/gesture.ts';
import { type OfferOf, plan } from '../../controller/plan.ts';
import { drawBlock, withGhost } from '../ghost.ts';
/** Sets a block down, facing any way. */
export function stationGesture(offer: OfferOf<'station'>): GestureHandler {
  const { input } = offer;
  return {
    movesPiece: true,
    canTurn: true,
    planAt({ referee, turned, pull }, at) {
      const facing = input.facing + (turned ?? 0);
      const reach = pull > 0 ? pull + input.footprint.depth : 0;
      const point = findStation(input, { at: whole(at), facing }, reach) ?? whole(at);
      return { ...plan(referee, offer, { point, facing }), route: [point], facing };
    },
    layOut: ({ point, facing = input.facing }) => (point ? { route: [point], facing } : {}),
    draw: withGhost((ghost, { facing }) => drawBlock(ghost, facing)),
    placingHint: 'R and Q turn it.',
  };
}

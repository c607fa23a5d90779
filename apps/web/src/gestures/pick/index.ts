import type { GestureHandler } from '../../controller/gesture.ts';
import { type OfferOf, plan } from '../../controller/plan.ts';
/** A click on a target. An extra with only one legal target needs just its button. */
export function pickGesture(offer: OfferOf<'pick'>): GestureHandler {
  const { targets } = offer.input;
  return {
    targets,
    planPress(referee) {
      const [only, other] = targets.filter(({ unavailable }) => !unavailable);
      return offer.role === 'extra' && only && !other
        ? plan(referee, offer, { target: only.piece })
        : undefined;
    },
  };
}

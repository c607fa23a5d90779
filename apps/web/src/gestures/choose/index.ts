import type { GestureHandler } from '../../controller/gesture.ts';
import { type OfferOf, plan } from '../../controller/plan.ts';
/** A button, or a part of the table that stands for it. */
export function chooseGesture(offer: OfferOf<'choose'>): GestureHandler {
  return { isChoice: true, area: offer.input.shape, planPress: (referee) => plan(referee, offer, {}) };
}

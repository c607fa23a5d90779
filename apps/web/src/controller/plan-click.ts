// What a click at the pointer would do.
import type { Offer, Piece } from '@sandtable/engine';
import { distanceTo } from '@sandtable/geometry';
import type { Aim } from './gesture.ts';
import { dragOffer, type Intent, targetOffer } from './offers.ts';
import { type Plan, plan } from './plan.ts';

function planTarget(aim: Aim, { gestureOf }: Intent, offer: Offer, target: Piece): Plan {
  const { planAt } = gestureOf(offer);
  if (planAt && target.at) return planAt({ ...aim, pull: 0 }, target.at);
  // Options that are switched on but cannot be used against this target are left out, and so cost nothing.
  const usable = offer.options?.filter(
    (option) => aim.switchedOn.has(option.id) && !option.unavailable(target.id),
  );
  return plan(aim.referee, offer, { target: target.id, options: usable?.map(({ id }) => id) ?? [] });
}

/** `piece` is the one under the pointer, and `held` is the offer that follows the pointer. */
export function planClick(
  aim: Aim,
  intent: Intent,
  piece: Piece | undefined,
  held: Offer | undefined,
): Plan | undefined {
  const { armed, decision, gestureOf } = intent;
  // While a crew is set down, the models that already stand there can still be picked up.
  const picksUp = piece?.at && armed.length === 0 && dragOffer(intent, piece.id);
  if (held && !picksUp) return gestureOf(held).planAt?.(aim, aim.pointer.at);

  const aimed = piece && targetOffer(intent, piece);
  if (aimed) return planTarget(aim, intent, aimed, piece);
  const choice = (armed.length > 0 ? armed : decision.offers).find((offer) => {
    const { area } = gestureOf(offer);
    return area && distanceTo(area, aim.pointer.at) <= 0;
  });
  return choice && plan(aim.referee, choice, {});
}

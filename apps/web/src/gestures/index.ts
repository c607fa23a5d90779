import type { Input, Offer } from '@sandtable/engine';
import type { GestureHandler, GestureLookup } from '../controller/gesture.ts';
import type { OfferOf } from '../controller/plan.ts';
import { chooseGesture } from './choose/index.ts';
import { flipGesture } from './flip/index.ts';
import { formationGesture } from './formation/index.ts';
import { manoeuvreGesture } from './manoeuvre/index.ts';
import { pathGesture } from './path/index.ts';
import { pickGesture } from './pick/index.ts';
import { placeGesture } from './place/index.ts';
import { stationGesture } from './station/index.ts';

type Registry = { readonly [Kind in Input['kind']]: (offer: OfferOf<Kind>) => GestureHandler };

/** A new kind of input does not compile until it has a line here. */
const GESTURES: Registry = {
  choose: chooseGesture,
  pick: pickGesture,
  place: placeGesture,
  path: pathGesture,
  flip: flipGesture,
  station: stationGesture,
  manoeuvre: manoeuvreGesture,
  formation: formationGesture,
};

export function gestureOf(offer: Offer): GestureHandler {
  // TypeScript cannot see that the entry and the offer are of the same kind.
  return (GESTURES[offer.input.kind] as GestureLookup)(offer);
}

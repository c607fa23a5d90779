import type { Signal } from '@preact/signals';
import { distance, type Point } from '@sandtable/geometry';
import type { Pointer } from '../../../renderer/pointer.ts';

/** A pointer that has not moved for this long is at rest. */
const REST_MS = 100;
/** A finger that is held still goes on reporting moves of up to this much. */
const TREMOR_PX = 3;

/** Gives the function to call with each move of the pointer, so that `isTravelling` is true until it rests. */
export function followTravel(isTravelling: Signal<boolean>): (pointer: Pointer, zoom: number) => void {
  let reached: Point | undefined;
  let resting: ReturnType<typeof setTimeout> | undefined;
  return ({ at, finger }, zoom) => {
    if (finger && reached && distance(reached, at) * zoom <= TREMOR_PX) return;
    reached = at;
    isTravelling.value = true;
    clearTimeout(resting);
    resting = setTimeout(() => {
      isTravelling.value = false;
    }, REST_MS);
  };
}

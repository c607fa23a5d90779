import {
  circle,
  distance,
  distanceTo,
  edgesAround,
  gap,
  type Length,
  type Point,
  pointOutside,
  whole,
} from '@sandtable/geometry';
import type { FlipInput } from './flip/input.ts';
import type { PathInput } from './path/input.ts';
import { boundsOf } from './path/solve.ts';
import { nearestSpotAlong } from './place/free-ground.ts';
import type { Landmark, PlaceInput } from './place/input.ts';
import { besideLandmark, isLegalSpot, nearestTo, nudge, SAFETY_MARGIN } from './place/solve.ts';

/** The point of contact on the side that the base reaches first or, if that is illegal, the nearest legal one. */
function firstContact(input: PathInput | FlipInput, { shape, distance: apart }: Landmark): Point[] {
  const offset = apart + input.radius + SAFETY_MARGIN;
  const spot = nearestSpotAlong(input, edgesAround(shape, offset), pointOutside(shape, input.from, offset));
  return spot ? [spot] : [];
}

/**
 * Snaps the pointer's position to a landmark or a legal spot within `pull`. With neither, it gives the position
 * itself, legal or not.
 */
export function settle(input: SpatialInput, pointed: Point, pull: Length): Point {
  const point = input.kind === 'path' ? (nudge(boundsOf(input), pointed) ?? pointed) : pointed;
  const base = circle(point, input.radius);
  const snaps = input.landmarks.flatMap((landmark) => {
    const beyond = gap(base, landmark.shape) - landmark.distance;
    const isContact = landmark.distance <= 0;
    if (isContact ? beyond > pull : Math.abs(beyond) > pull) return [];
    const isOnIt = isContact && input.kind !== 'place' && distanceTo(landmark.shape, point) < 0;
    return isOnIt
      ? firstContact(input, landmark)
      : [besideLandmark(landmark, input.radius, point, beyond <= 0)];
  });
  const snapped = nearestTo(
    point,
    snaps.filter((spot) => isLegalSpot(input, spot)),
  );
  if (snapped) return snapped;
  const nudged = nudge(input, point);
  return nudged && distance(point, nudged) <= pull + input.radius ? nudged : whole(point);
}

/** The inputs that put a base somewhere. */
export type SpatialInput = PlaceInput | PathInput | FlipInput;

import { add, type Length, type Point, scale, whole } from '@sandtable/geometry';
import type { InputAnswer } from '../../core/command.ts';
import { anyByRule, anyOf, anyPoint, type Sampling } from '../../core/random.ts';
import type { Landmark, PlaceInput } from './input.ts';
import { besideLandmark, nearestTo, nudge } from './solve.ts';

const CHANCE_OF_LANDMARK = 0.8;
const CHANCE_OF_NEAR_SIDE = 0.7;

/** Usually the landmarks of one rule, and sometimes none. */
export function anyLandmarks(landmarks: readonly Landmark[], sampling: Sampling): Landmark[] {
  return sampling.random() < CHANCE_OF_LANDMARK ? anyByRule(landmarks, sampling) : [];
}

/** Draws two spots and keeps the nearer, since a far one is seldom reached. */
export function nearerOfTwo(spots: readonly Point[], from: Point, { random }: Sampling): Point | undefined {
  const pair = [anyOf(spots, random), anyOf(spots, random)].filter((spot) => spot !== undefined);
  return nearestTo(from, pair);
}

/** A goal for a round base: beside a landmark, or else anywhere on the table or within the reach of its `move`. */
export function anyGoal(
  input: Omit<PlaceInput, 'kind'>,
  sampling: Sampling,
  move?: { readonly from: Point; readonly reach: Length },
): Point {
  const { random } = sampling;
  const point = move
    ? whole(add(move.from, scale({ x: random() * 2 - 1, y: random() * 2 - 1 }, move.reach)))
    : anyPoint(sampling);
  const landmarks = anyLandmarks(input.landmarks, sampling);
  const side = move && random() < CHANCE_OF_NEAR_SIDE ? move.from : point;
  const spots = landmarks.map((landmark) => besideLandmark(landmark, input.radius, side, true));
  const goal = nearerOfTwo(spots, side, sampling) ?? point;
  return nudge(input, goal) ?? goal;
}

export function samplePlace(input: PlaceInput, sampling: Sampling): InputAnswer {
  return { point: anyGoal(input, sampling) };
}

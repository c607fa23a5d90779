import { endOfSteps, type MoveStep } from '@sandtable/engine';
import { type Course, isClearWay } from './course.ts';
import { openingsOf } from './first-pivot.ts';
import { plainWay, wayWithOnePivot } from './last-pivot.ts';

function wayWithTwoPivots(course: Course): MoveStep[] | undefined {
  for (const opening of openingsOf(course)) {
    const rest = wayWithOnePivot({ ...course, from: endOfSteps(course.from, opening) });
    if (rest && isClearWay(course, [...opening, ...rest])) return [...opening, ...rest];
  }
  return undefined;
}

/** A clear way, as far as first contact. With one pivot it finds any that there is. */
export function findWay(course: Course, isNimble: boolean): MoveStep[] | undefined {
  return plainWay(course) ?? wayWithOnePivot(course) ?? (isNimble ? wayWithTwoPivots(course) : undefined);
}

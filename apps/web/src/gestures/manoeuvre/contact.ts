// Steers a block into contact: a click at each place where it pivots, and then one along its last run.
import {
  checkSteps,
  endOfSteps,
  type ManoeuvreInput,
  type MoveStep,
  relativeTo,
  SAFETY_MARGIN,
  stepsOf,
} from '@sandtable/engine';
import {
  type Angle,
  angleOf,
  clamp,
  distance,
  FULL_TURN,
  type Length,
  type Point,
  roomAhead,
} from '@sandtable/geometry';
import { type OfferOf, type Plan, plan, type Referee } from '../../controller/plan.ts';

/** How far it may turn before each straight run. */
function arcsOf({ moveModes: [moveMode] }: ManoeuvreInput): Angle[] {
  return [
    moveMode?.freeTurn ? FULL_TURN / 2 : 0,
    ...Array<Angle>(moveMode?.pivots ?? 0).fill(moveMode?.arc ?? 0),
  ];
}

/** `corners` are the places of the pivots that are already fixed. */
export function planContact(
  referee: Referee,
  offer: OfferOf<'manoeuvre'>,
  corners: readonly Point[],
  at: Point,
  pull: Length,
): Plan {
  const { input } = offer;
  const { footprint, from, landmarks } = input;
  const arcs = arcsOf(input);
  const targets = landmarks.map(({ shape }) => shape);
  const hasLeft = distance(at, corners.at(-1) ?? from.at) > pull;
  // With the pointer still on the block, the first pivot is made on the spot.
  const aims = hasLeft ? [...corners, at] : corners.length > 0 ? corners : [from.at];

  const drill: MoveStep[] = [];
  const route: [Point, ...Point[]] = [from.at];
  let isFinished = false;
  for (const [index, aim] of aims.entries()) {
    const [start, arc = 0] = [endOfSteps(from, drill), arcs[index]];
    const bearing = distance(start.at, aim) > 0 ? angleOf(relativeTo(start, aim)) : 0;
    const pivot = clamp(bearing, -arc, arc);
    // An enemy that is too far round for one pivot takes the next as well, on the same spot.
    const isOnEnemy =
      distance(start.at, aim) >
      roomAhead(footprint, { ...start, facing: start.facing + bearing }, targets, SAFETY_MARGIN);
    const spare = arc > 0 && isOnEnemy ? (arcs[index + 1] ?? 0) : 0;
    drill.push(...stepsOf(['pivot', pivot], ['pivot', clamp(bearing - pivot, -spare, spare)]));
    const turned = endOfSteps(from, drill);
    const contact = roomAhead(footprint, turned, targets, SAFETY_MARGIN);
    const wished = Math.max(0, Math.round(relativeTo(turned, aim).x));
    const isLast = index === arcs.length - 1;
    isFinished = isLast || wished > contact;
    drill.push(...stepsOf(['ahead', isFinished && contact < Infinity ? contact : wished]));
    route.push(endOfSteps(from, drill).at);
    if (isFinished) break;
  }

  const ghost = { route, facing: endOfSteps(from, drill).facing };
  if (isFinished) return { ...plan(referee, offer, { drill }), ...ghost };
  const refusal = checkSteps(input, drill);
  const preview = refusal ? { refusal } : { forecast: {} };
  return { offer, command: { offer: offer.id, drill }, preview, ...ghost, isUnfinished: true };
}

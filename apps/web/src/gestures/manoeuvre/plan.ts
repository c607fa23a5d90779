import {
  checkSteps,
  endOfSteps,
  findSteps,
  lengthOf,
  type ManoeuvreInput,
  type MoveStep,
  moveModeOf,
  type Reason,
  relativeTo,
  stancesOf,
  stepsOf,
} from '@sandtable/engine';
import {
  type Angle,
  angleOf,
  distance,
  INCH,
  type Length,
  type Point,
  shortest,
  toward,
} from '@sandtable/geometry';
import { type OfferOf, type Plan, plan, type Referee } from '../../controller/plan.ts';

const NUDGE: Length = INCH / 10;

/** Where the player wants a block. With no facing, it faces however the move leaves it. */
interface Goal {
  readonly at: Point;
  readonly facing: Angle | null;
}

/** For a block with no legal move: its first step toward the goal, so that the referee can say why not. */
function firstStep({ from }: ManoeuvreInput, { at, facing }: Goal): MoveStep[] {
  const turn = shortest((facing ?? from.facing) - from.facing);
  if (turn !== 0) return [{ kind: 'pivot', by: turn }];
  return [{ kind: 'ahead', by: relativeTo(from, at).x < 0 ? -INCH : INCH }];
}

/** What stops the steps from going a little further. A spent allowance does not count. */
function obstacleTo(input: ManoeuvreInput, drill: readonly MoveStep[]): Reason | undefined {
  const last = drill.findLast(({ kind }) => kind !== 'pivot');
  const further = drill.map((move) =>
    move === last ? { ...move, by: move.by + Math.sign(move.by) * NUDGE } : move,
  );
  return moveModeOf(input, further) && checkSteps(input, further);
}

/** Why a block does not end where it is wanted. Nothing need be said if it only runs out of inches on the way. */
function whyNotThere(
  input: ManoeuvreInput,
  drill: readonly MoveStep[],
  goal: Goal,
  pull: Length,
): Reason | undefined {
  const { from, moveModes } = input;
  const end = endOfSteps(from, drill);
  const miss = distance(end.at, goal.at);
  const obstacle = miss > pull + NUDGE ? obstacleTo(input, drill) : undefined;
  // A turn or a faster mode is chosen only if it gains more than the pull, so a miss that small is expected.
  if (obstacle || miss <= 2 * pull + NUDGE) return obstacle;

  const range = distance(from.at, goal.at);
  const forward = moveModes.filter(({ travel }) => travel === 'forward');
  const straightThere = (most = range): MoveStep[] =>
    stepsOf(['pivot', angleOf(relativeTo(from, goal.at))], ['ahead', Math.min(range, most)]);
  const whyNot = (direct: MoveStep[]): Reason | undefined => {
    const reason = checkSteps(input, direct);
    return reason && { ...reason, text: `Straight there: ${reason.text}` };
  };
  const isOnTheWay = distance(end.at, toward(from.at, goal.at, distance(from.at, end.at))) <= pull + NUDGE;
  if (isOnTheWay && lengthOf(drill) + NUDGE > (moveModeOf(input, drill)?.length ?? 0)) {
    const faster = straightThere(forward.at(-1)?.length);
    return moveModeOf(input, faster) && whyNot(faster);
  }
  const [walk] = forward;
  const reason = whyNot(straightThere(walk?.length)) ?? whyNot(straightThere());
  if (reason || !walk || goal.facing === null) return reason;
  return { rule: walk.rule, text: 'It cannot end there facing that way' };
}

/** The route that some steps take, and the facing that they end with. */
export function layOutSteps(
  { from }: ManoeuvreInput,
  drill: readonly MoveStep[],
): Pick<Plan, 'route' | 'facing'> {
  const [, ...stances] = stancesOf(from, drill);
  return { route: [from.at, ...stances.map(({ at }) => at)], facing: endOfSteps(from, drill).facing };
}

/** Moves a block to `at`, turned by `turn` from how it faces now. A block left as it stands has no steps, and nothing is sent. */
export function planBlock(
  referee: Referee,
  offer: OfferOf<'manoeuvre'>,
  { at, turn }: { at: Point; turn: Angle | null },
  pull: Length,
): Plan {
  const { input } = offer;
  const piece = referee.state.pieces[offer.piece ?? ''];
  if (!piece?.at) return plan(referee, offer, {});
  if (!turn && distance(at, piece.at) <= pull)
    return { offer, command: { offer: offer.id, drill: [] }, preview: { forecast: {} } };
  const goal = { at, facing: turn === null ? null : (piece.facing ?? 0) + turn };
  const drill = findSteps(input, at, goal.facing, pull) ?? firstStep(input, goal);
  return {
    ...plan(referee, offer, { drill }),
    ...layOutSteps(input, drill),
    obstacle: whyNotThere(input, drill, goal, pull),
  };
}

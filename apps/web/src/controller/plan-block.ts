import {
  checkSteps,
  endOfSteps,
  findStation,
  findSteps,
  lengthOf,
  type ManoeuvreInput,
  type MoveStep,
  moveModeOf,
  type Offer,
  type Reason,
  relativeTo,
  type StationInput,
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
  type Stance,
  shortest,
  toward,
  whole,
} from '@sandtable/geometry';
import { type Plan, plan, type Referee } from './plan.ts';

const NUDGE: Length = INCH / 10;

/** Where the player wants a block. With no facing, it faces however the move leaves it. */
interface Wish {
  readonly at: Point;
  readonly facing: Angle | null;
}

function planStation(referee: Referee, offer: Offer, input: StationInput, wish: Stance, pull: Length): Plan {
  const stance = { ...wish, at: whole(wish.at) };
  const reach = pull > 0 ? pull + input.footprint.depth : 0;
  const point = findStation(input, stance, reach) ?? stance.at;
  return { ...plan(referee, offer, { point, facing: stance.facing }), route: [point], facing: stance.facing };
}

/** The first thing that was asked of a block which can do none of it, for the referee to refuse. */
function firstStep({ from }: ManoeuvreInput, { at, facing }: Wish): MoveStep[] {
  const turn = shortest((facing ?? from.facing) - from.facing);
  if (turn !== 0) return [{ kind: 'pivot', by: turn }];
  return [{ kind: 'ahead', by: relativeTo(from, at).x < 0 ? -INCH : INCH }];
}

/** Why a drill could not go a little further, unless that is only that its allowance is spent. */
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
  wish: Wish,
  pull: Length,
): Reason | undefined {
  const { from, moveModes } = input;
  const end = endOfSteps(from, drill);
  const miss = distance(end.at, wish.at);
  const obstacle = miss > pull + NUDGE ? obstacleTo(input, drill) : undefined;
  // A turn or a faster gait has to gain more than the pull, so that much is no miss.
  if (obstacle || miss <= 2 * pull + NUDGE) return obstacle;

  const range = distance(from.at, wish.at);
  const forward = moveModes.filter(({ travel }) => travel === 'forward');
  const straightThere = (most = range): MoveStep[] =>
    stepsOf(['pivot', angleOf(relativeTo(from, wish.at))], ['ahead', Math.min(range, most)]);
  const whyNot = (direct: MoveStep[]): Reason | undefined => {
    const reason = checkSteps(input, direct);
    return reason && { ...reason, text: `Straight there: ${reason.text}` };
  };
  const isOnTheWay = distance(end.at, toward(from.at, wish.at, distance(from.at, end.at))) <= pull + NUDGE;
  if (isOnTheWay && lengthOf(drill) + NUDGE > (moveModeOf(input, drill)?.length ?? 0)) {
    const faster = straightThere(forward.at(-1)?.length);
    return moveModeOf(input, faster) && whyNot(faster);
  }
  const [walk] = forward;
  const reason = whyNot(straightThere(walk?.length)) ?? whyNot(straightThere());
  if (reason || !walk || wish.facing === null) return reason;
  return { rule: walk.rule, text: 'It cannot end there facing that way' };
}

function planSteps(referee: Referee, offer: Offer, input: ManoeuvreInput, wish: Wish, pull: Length): Plan {
  const drill = findSteps(input, wish.at, wish.facing, pull) ?? firstStep(input, wish);
  const end = endOfSteps(input.from, drill);
  const [, ...stances] = stancesOf(input.from, drill);
  return {
    ...plan(referee, offer, { drill }),
    route: [input.from.at, ...stances.map((stance) => stance.at)],
    facing: end.facing,
    obstacle: whyNotThere(input, drill, wish, pull),
  };
}

/**
 * Setting a block down or moving it, turned so far from how it faces now. Undefined for any other offer.
 * A block that is left as it stands has an empty drill, which is no command.
 */
export function planBlock(
  referee: Referee,
  offer: Offer,
  { at, turn }: { at: Point; turn: Angle | null },
  pull: Length,
): Plan | undefined {
  const { input } = offer;
  if (input.kind === 'station')
    return planStation(referee, offer, input, { at, facing: input.facing + (turn ?? 0) }, pull);
  const piece = referee.state.pieces[offer.piece ?? ''];
  if (input.kind !== 'manoeuvre' || !piece?.at) return undefined;
  if (!turn && distance(at, piece.at) <= pull)
    return { offer, command: { offer: offer.id, drill: [] }, preview: { forecast: {} } };
  return planSteps(
    referee,
    offer,
    input,
    { at, facing: turn === null ? null : (piece.facing ?? 0) + turn },
    pull,
  );
}

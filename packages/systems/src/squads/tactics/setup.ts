// Where the objectives go, and which corner to take.
import {
  type Candidate,
  candidateFor,
  type Decision,
  nudge,
  type PlaceInput,
  type Random,
} from '@sandtable/engine';
import { distance, inches, type Point, subtract } from '@sandtable/geometry';
import { sum } from '../../common/sum.ts';
import type { SquadsState } from '../state.ts';
import { objectivesOf } from '../units.ts';
import { likelihood } from './curves.ts';

const SPOTS_TRIED = 40;
/** An objective that is this much nearer to one corner is fairly safe for it. */
const HEAD_START = inches(24);

function opposite({ table }: SquadsState, point: Point): Point {
  return subtract({ x: table.width, y: table.depth }, point);
}

/** How many more of the objectives a corner can expect than the one that faces it. */
function advantageOf(state: SquadsState, corner: Point, objectives: readonly Point[]): number {
  const far = opposite(state, corner);
  return sum(objectives, (at) => 2 * likelihood((distance(far, at) - distance(corner, at)) / HEAD_START) - 1);
}

function placed(state: SquadsState): Point[] {
  return objectivesOf(state).flatMap(({ at }) => at ?? []);
}

/**
 * Whoever will choose the corner wants one corner favoured, and the other wants none to be. Both lean to the middle,
 * since objectives that nobody can contest make a draw.
 */
export function objectiveCandidates(
  state: SquadsState,
  { seat }: Decision,
  input: PlaceInput,
  random: Random,
): Candidate[] {
  const { width, depth, zones } = state.table;
  const choice = state.agenda.find(({ step }) => step === 'choose-corner')?.args as
    | { seat: number }
    | undefined;
  const others = placed(state);
  const wishes = Array.from({ length: SPOTS_TRIED }, () => ({ x: random() * width, y: random() * depth }));
  return wishes
    .flatMap((wish) => nudge(input, wish) ?? [])
    .map((point) => {
      const edge = Math.max(
        ...zones.map(({ shape }) => advantageOf(state, shape.centre, [...others, point])),
      );
      const remoteness = distance(point, { x: width / 2, y: depth / 2 }) / HEAD_START;
      return candidateFor((choice?.seat === seat ? edge : -edge) - remoteness, { offer: 'place', point });
    });
}

export function cornerCandidates(state: SquadsState, { offers }: Decision): Candidate[] {
  return offers.flatMap(({ id, input }) =>
    input.kind === 'choose' && input.shape
      ? candidateFor(advantageOf(state, input.shape.centre, placed(state)), { offer: id })
      : [],
  );
}

// What the audit measures with, besides the tape. Like it, this shares no code with the rules.
import { apart, gap, gapToShape, INCH, onTable, ROUNDING } from '../../testing/tape.ts';

/** More than a search along a line, or the rules' own sine, can be out by. */
export const SLACK = 0.01;

export function modelsIn(state, unit: string) {
  return state.pieces[unit].members.map((id) => state.pieces[id]).filter(({ at }) => at);
}

export function inPlay(state, seat: number) {
  return onTable(state, 'unit').filter((unit) => unit.seat === seat && !unit.overflow);
}

export function shapesOf(state, kind: string) {
  return state.table.terrain.filter((piece) => piece.kind === kind).map(({ shape }) => shape);
}

export function heldBy(state, unit: string) {
  return onTable(state, 'objective').filter(({ carrier }) => carrier?.unit === unit);
}

export function isOneGroup(models): boolean {
  const reached = new Set(models.slice(0, 1));
  for (const model of reached)
    for (const other of models) if (gap(model, other) <= 2 * INCH + ROUNDING) reached.add(other);
  return reached.size === models.length;
}

/** Whether a base that slides along a line comes nearer to a shape than `limit`. The gap has one dip, which is hunted. */
export function comesWithin(from, to, radius: number, shape, limit: number): boolean {
  const gapAt = (share: number) =>
    gapToShape(
      { at: { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }, radius },
      shape,
    );
  let [low, high] = [0, 1];
  for (let step = 0; step < 60; step += 1) {
    const [one, other] = [(2 * low + high) / 3, (low + 2 * high) / 3];
    const [first, second] = [gapAt(one), gapAt(other)];
    if (first < limit) return true;
    if (first - (high - low) * apart(from, to) > limit) return false;
    if (first < second) high = other;
    else low = one;
  }
  return false;
}

export function canHit(state, model, unit: string, range: number): boolean {
  const walls = shapesOf(state, 'blocking');
  return modelsIn(state, unit).some(
    (other) =>
      gap(model, other) <= range * INCH + ROUNDING &&
      !walls.some((wall) => comesWithin(model.at, other.at, 0, wall, ROUNDING)),
  );
}

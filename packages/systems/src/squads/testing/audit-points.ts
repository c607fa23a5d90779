import { onTable } from '../../testing/tape.ts';

/** Each order costs its side a point, and so does a discard. An answer costs the next activation too. */
export function* spending({ start, orders, end, after }) {
  const { seat } = start.awaiting;
  const costs = seat === 0 ? [1, Number(orders.length > 1)] : [Number(orders.length > 1), 1];
  if (costs.some((cost, side) => end.points[side] !== start.points[side] - cost || end.points[side] < 0))
    yield 'the points are wrong';
  if (after.result) return;
  if (after.turn > start.turn) {
    if (end.points.some((left) => left > 0)) yield 'the turn ended early';
    return;
  }
  const due = orders.length > 1 ? seat : 1 - seat;
  if (after.awaiting.seat !== (end.points[due] > 0 ? due : 1 - due) || after.points[after.awaiting.seat] < 1)
    yield 'the wrong side is to activate';
}

/** The table as any turn begins. */
export function* newTurn(state, first: number) {
  if (state.awaiting.seat !== (first + state.turn - 1) % 2) yield 'the wrong side starts';
  if (state.points.some((points) => points !== state.commandPoints)) yield 'the points were not renewed';
  for (const { id, tags, moves, defending } of onTable(state, 'unit'))
    if (tags.length > 0 || moves > 0 || defending) yield `${id} kept something of the last turn`;
}

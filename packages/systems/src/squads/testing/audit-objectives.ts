import { apart, hasMoved, INCH, isWithin, onTable, points } from '../../testing/tape.ts';
import { heldBy, inPlay, modelsIn } from './ruler.ts';

const heldBySeat = (state, seat: number) => inPlay(state, seat).flatMap(({ id }) => heldBy(state, id)).length;

/** Who holds what, and what that makes the score and the result. */
export function* holdings(state) {
  for (const { id, carrier } of onTable(state, 'objective')) {
    const unit = carrier && state.pieces[carrier.unit];
    if (unit && (!unit.at || unit.overflow)) yield `${id} is held by a unit that is not in play`;
  }
  for (const { id, threat } of onTable(state, 'unit')) {
    if (threat < 1) yield `${id} has no Threat`;
    if (heldBy(state, id).length > threat) yield `${id} carries too much`;
  }
  const held = [0, 1].map((seat) => heldBySeat(state, seat));
  if (held.some((count, seat) => points(state, seat) !== count)) yield 'the score is wrong';

  const left = [0, 1].map((seat) => Math.sign(inPlay(state, seat).length));
  const isLastPoint = state.turn === state.turns && state.points.every((each) => each === 0);
  const tally = left.includes(0) ? left : isLastPoint && held;
  const winner = tally ? (tally[0] === tally[1] ? null : Number(tally[1] > tally[0])) : undefined;
  if (state.result?.winner !== winner) yield 'the result is wrong';
}

/** The objectives of which a unit must take one, if this is either end of its activation. */
function due(state, unit: string): string[] {
  const { overflow, threat } = state.pieces[unit];
  if (state.turn < 2 || overflow || heldBy(state, unit).length >= threat) return [];
  return onTable(state, 'objective')
    .filter((each) => !each.carrier && modelsIn(state, unit).some((model) => isWithin(model, each, 2 * INCH)))
    .map(({ id }) => `${unit} ${id}`);
}

function changesOfHands(moments) {
  return moments.flatMap(({ was, now }) =>
    onTable(now, 'objective')
      .filter(({ id, carrier }) => !carrier !== !was.pieces[id].carrier)
      .map((objective) => ({ was, objective, from: was.pieces[objective.id].carrier })),
  );
}

/** A pick-up is made when it is due and never otherwise, and nothing else moves an objective but a unit's end. */
export function* pickUps({ start, orders: [order], moments, end }) {
  const changes = changesOfHands(moments);
  const taken = changes.filter(({ from }) => !from);
  const halves = onTable(end, 'unit').filter(({ id }) => id === order.unit || !start.pieces[id]);
  const isAnnihilated = [0, 1].some((seat) => inPlay(end, seat).length === 0);
  const atStart = due(start, order.unit);
  const atEnd = () => (isAnnihilated ? [] : halves.flatMap(({ id }) => due(taken[0]?.was ?? end, id)));
  const choices = atStart.length > 0 ? atStart : atEnd();

  if (taken.length < Math.sign(choices.length)) yield `${order.unit} left an objective lying`;
  if (taken.length > 1) yield `${order.unit} took two objectives`;
  for (const { objective } of taken) {
    if (!choices.includes(`${objective.carrier.unit} ${objective.id}`)) yield `${objective.id} was not due`;
  }
  for (const { was, objective, from } of changes.filter((change) => change.from)) {
    const lastAlive = moments.findLast((moment) => moment.was.pieces[from.unit].at).was;
    // A token is a shade wider than the smallest base, and may be pushed off a wall by as much.
    const isAtTheLast = modelsIn(lastAlive, from.unit).some(({ at }) => apart(at, objective.at) < 0.1 * INCH);
    if (was.pieces[from.unit].at || !isAtTheLast) yield `${objective.id} was wrongly dropped`;
  }
  for (const was of onTable(start, 'objective')) {
    const now = end.pieces[was.id];
    const isUntouched = !was.carrier && !changes.some(({ objective }) => objective.id === was.id);
    if (!now?.at || (isUntouched && hasMoved(was, now))) yield `${was.id} strayed`;
  }
  if (onTable(end, 'objective').length > onTable(start, 'objective').length) yield 'an objective appeared';
}

import { apart, gapToShape, hasMoved, INCH, onTable, ROUNDING } from '../../testing/tape.ts';
import { comesWithin, inPlay, modelsIn, SLACK, shapesOf } from './ruler.ts';

const MOVES_ALLOWED = { move: 1, ditch: 1, split: 1, run: 2, assault: 2 };

/** Where the orders would have a model. */
function endOf(model, orders) {
  return orders.map(({ routes }) => routes[model.id]?.at(-1)).find(Boolean) ?? model.at;
}

function* journey(start, order, earlier) {
  const { seat, profile } = start.pieces[order.unit];
  const pace = MOVES_ALLOWED[order.command] ?? 0;
  const enemies = inPlay(start, 1 - seat)
    .flatMap(({ id }) => modelsIn(start, id))
    .map((enemy) => ({ kind: 'circle', centre: endOf(enemy, earlier), radius: enemy.radius }));

  for (const [id, route] of Object.entries(order.routes)) {
    const model = start.pieces[id];
    const legs = route.slice(1).map((to, index) => [route[index], to]);
    const nears = (shape, limit: number) =>
      legs.some(([from, to]) => comesWithin(from, to, model.radius, shape, limit - SLACK));
    // What a model starts too near, it may leave.
    const breaks = (shape, limit: number) =>
      gapToShape(model, shape) < limit
        ? gapToShape({ ...model, at: route.at(-1) }, shape) < limit - SLACK
        : nears(shape, limit);

    if (legs.reduce((sum, leg) => sum + apart(...leg), 0) > pace * profile.move * INCH + ROUNDING)
      yield `${id} went too far`;
    if (shapesOf(start, 'blocking').some((shape) => nears(shape, 0))) yield `${id} crossed blocking terrain`;
    if (enemies.some((shape) => breaks(shape, INCH))) yield `${id} passed within 1″ of an enemy`;
    if (pace === 2 && shapesOf(start, 'cover').some((shape) => breaks(shape, 0))) yield `${id} ran in cover`;
  }
}

/** Every route was a legal one, and every model is where its route ends. */
export function* moves({ start, orders, end }) {
  for (const [index, order] of orders.entries()) yield* journey(start, order, orders.slice(0, index));
  for (const model of onTable(end, 'model')) {
    const was = start.pieces[model.id];
    if (hasMoved({ at: endOf(was, orders) }, model)) yield `${model.id} is not where it was sent`;
    const unit = start.pieces[orders[0].unit];
    if (!was.at && !(unit.overflow && unit.members.includes(model.id))) yield `${model.id} came from nowhere`;
  }
}

import { gapToShape } from '../../testing/tape.ts';
import { canHit, modelsIn, shapesOf } from './ruler.ts';

const facesOf = (event) => event.roll.dice.map(({ face }) => face);
const passes = (face: number, need: number) => face === 1 || (face < 6 && face <= need);

function isInCover(state, unit: string): boolean {
  const models = modelsIn(state, unit);
  const covered = models.filter((model) =>
    shapesOf(state, 'cover').some((shape) => gapToShape(model, shape) < 0),
  );
  return covered.length >= models.length / 2;
}

/** The Wounds that some models have left between them. */
function health(state, ids): number {
  const units = Object.values(state.pieces).filter(({ kind }) => kind === 'unit');
  return units
    .flatMap(({ members, profile }) =>
      members.filter((id) => ids.includes(id)).map((id) => profile.wounds - state.pieces[id].wounds),
    )
    .reduce((sum, left) => sum + left, 0);
}

/** Reads one unit's dice afresh. It yields what is wrong with them, and returns the wounds that they do. */
function* volley({ start, orders, moments, end }, { command, unit, target }) {
  const { seat, profile } = start.pieces[unit];
  const rolls = moments.filter(({ event }) => event.roll);
  const shots = rolls.filter(({ event }) => event.show?.kind === 'shot' && event.seat === seat);
  const isSnap = command === 'snap-fire';
  const isDefending =
    start.pieces[target].defending ||
    (!isSnap && orders.some((order) => order.unit === target && ['defend', 'ditch'].includes(order.command)));
  const scene = shots[0]?.was ?? end;
  const ableWith = ({ range }) =>
    modelsIn(scene, unit).filter((model) => canHit(scene, model, target, range));

  let [wounds, firing, isHit] = [0, 0, false];
  for (const shot of shots) {
    const weapon = profile.weapons.find(({ name }) => shot.event.detail.startsWith(`${name} ×`));
    const faces = facesOf(shot.event);
    const models = faces.length / (isSnap ? 1 : weapon.rateOfFire);
    if (models > ableWith(weapon).length) yield `${unit} fired ${weapon.name} out of range or sight`;
    firing += models;

    const hits = faces.filter((face) => passes(face, isSnap ? 1 : profile.aim));
    const criticals = isDefending ? 0 : hits.filter((face) => face === 1).length;
    const next = rolls[rolls.indexOf(shot) + 1]?.event;
    const saves = next?.rule === 'resolve' ? facesOf(next) : [];
    if (saves.length !== hits.length - criticals) yield `${target} rolled the wrong number of saves`;
    const need = start.pieces[target].profile.resolve - weapon.force + isInCover(scene, target) + isDefending;
    wounds += criticals + saves.filter((face) => !passes(face, need)).length;
    isHit ||= hits.length > 0;
  }
  if (firing !== new Set(profile.weapons.flatMap(ableWith)).size)
    yield `${unit} fired the wrong number of dice`;
  const ditchesAfter = isSnap && orders[0].command === 'ditch';
  if (end.pieces[target].at && end.pieces[target].defending !== (ditchesAfter || (isDefending && !isHit)))
    yield `${target} has the wrong Defend`;
  return wounds;
}

/** Every wound is owed to a die, and every die that wounds is paid. */
export function* shooting(activation) {
  const { start, orders, end } = activation;
  const owed = {};
  for (const order of orders) if (order.target) owed[order.target] = yield* volley(activation, order);
  for (const { id, members } of Object.values(start.pieces).filter(({ kind }) => kind === 'unit')) {
    if (health(end, members) !== Math.max(0, health(start, members) - (owed[id] ?? 0)))
      yield `${id} took the wrong number of wounds`;
  }
}

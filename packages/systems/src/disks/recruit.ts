import { button, CHOOSE, type Constraint, count, nearestSpot, type PlaceInput, say } from '@sandtable/engine';
import {
  inches,
  type Length,
  type Point,
  pointInside,
  scale,
  subtract,
  TOLERANCE,
} from '@sandtable/geometry';
import { stayOnTable } from '../common/ground.ts';
import { doNothing } from '../common/offers.ts';
import { inPlay } from '../common/pieces.ts';
import { clearOf } from './actions/flipping.ts';
import { setDown } from './actions/landing.ts';
import { type Game, type Offer, question, type Situation, type Step, step } from './flow.ts';
import { logProduction, productionOf } from './production.ts';
import { ATTACKER, type DisksState, type Unit } from './state.ts';
import { holds, homeOf } from './town.ts';
import { gangStack, unitOf } from './units.ts';

/** The attacker's starting units and its recruits are bought and set down alike. */
export interface Buying {
  readonly rule: 'muster' | 'recruit';
  readonly points: number;
}

const OUTSIDE = 'Your Home is full. It stands outside, touching it, and has no cover from it.';

interface Room {
  readonly input: PlaceInput;
  /** A legal spot that leaves room for others. */
  readonly spot: Point;
  readonly isOutside: boolean;
}

/** In the Home or, when that is full, touching it. Null if there is no room even for that. */
function roomFor(state: DisksState, radius: Length, rule: string): Room | null {
  const { shape, name } = homeOf(state, ATTACKER);
  const middle = { x: state.table.width / 2, y: state.table.depth / 2 };
  const front = pointInside(shape, middle, inches(0.2));
  const within = (place: Constraint, wish: Point, isOutside: boolean): Room | null => {
    const constraints = [
      place,
      stayOnTable(state.table, 'flip'),
      ...inPlay(state).map((other) => clearOf(other, rule)),
    ];
    const input: PlaceInput = { kind: 'place', radius, constraints, landmarks: [] };
    const spot = nearestSpot(input, wish, inches(8));
    return spot && { input, spot, isOutside };
  };
  // One that has to stand outside is best off behind the Home.
  const back = subtract(scale(shape.centre, 2), front);
  return (
    within(
      { kind: 'inside', rule, text: `Its centre must be in the ${name}`, shapes: [shape], byCentre: true },
      front,
      false,
    ) ??
    within(
      { kind: 'near', rule, text: `the ${name} is full, so it must touch it`, shape, distance: TOLERANCE },
      back,
      true,
    )
  );
}

function buy(game: Game, unit: Unit, at: Point, { rule }: Buying): void {
  const text = rule === 'muster' ? say`${unit} starts on the table` : say`${unit} is recruited`;
  const outside = holds(homeOf(game.state, ATTACKER), at) ? '' : '. The Home is full, so it stands outside';
  setDown(game, unit, at, { rule, text, detail: `${count(unit.profile.cost, 'point')}${outside}` });
}

/** Buys the costliest unit that can be paid for, until none can. */
function buyForMe(game: Game, buying: Buying): void {
  let { points } = buying;
  for (const unit of gangStack(game.state, ATTACKER)) {
    const room = unit.profile.cost <= points && roomFor(game.state, unit.radius, buying.rule);
    if (!room) continue;
    buy(game, unit, room.spot, buying);
    points -= unit.profile.cost;
  }
}

/** What the player must know of units that could never be recruited later. */
function nowOrNever(situation: Situation, { rule }: Buying): string | undefined {
  const production = productionOf(situation, ATTACKER);
  const dear = gangStack(situation.state, ATTACKER).filter(({ profile }) => profile.cost > production.points);
  if (rule !== 'muster' || !production.isFixed || dear.length === 0) return undefined;
  return `${dear.map(({ name }) => name).join(' and ')} must come now or never: you produce only ${production.points} a turn.`;
}

export const buyUnits: Step<Buying> = question('buy-units', (situation, buying) => {
  const { state } = situation;
  const { rule, points } = buying;
  const stack = gangStack(state, ATTACKER);
  const sizes = new Set(stack.map(({ radius }) => radius));
  const rooms = new Map([...sizes].map((radius) => [radius, roomFor(state, radius, rule)]));
  const placings = stack.map((unit): Offer => {
    const { cost } = unit.profile;
    const room = rooms.get(unit.radius);
    const problem =
      cost > points
        ? `${unit.name} costs ${cost}, and you have ${points} to spend`
        : !room && 'There is no room at your Home';
    return {
      id: `${rule}:${unit.id}`,
      rule,
      role: 'action',
      label: 'Set down',
      detail: `${cost}`,
      piece: unit.id,
      input: room?.input ?? CHOOSE,
      forecast: () => ({ notes: room?.isOutside ? [OUTSIDE] : [] }),
      unavailable: problem ? { rule, text: problem } : undefined,
      resolve(game, { point }) {
        buy(game, unit, point ?? homeOf(state, ATTACKER).shape.centre, buying);
        game.schedule(buyUnits.task({ rule, points: points - cost }));
      },
    };
  });
  const next = placings.find(({ unavailable }) => !unavailable);
  const warning = nowOrNever(situation, buying);
  // With a unit about to be left out for good, the player is stopped while they can still undo.
  if (!next && !warning) return null;

  const isFull = next && rooms.get(unitOf(state, next.piece).radius)?.isOutside;
  const advice = warning ?? (isFull ? OUTSIDE : 'Points that are not spent are lost.');
  const home = homeOf(state, ATTACKER).name;
  const forMe: Offer = button('answer', {
    id: 'choose-for-me',
    rule,
    label: 'Choose for me',
    delegates: 'all',
    resolve: (game) => buyForMe(game, buying),
  });
  const done: Offer = { ...doNothing('done', 'wait', 'Done'), ...(warning && { confirm: warning }) };
  return {
    seat: ATTACKER,
    prompt: `${rule === 'muster' ? 'Choose your starting units' : 'Recruit'}: ${count(points, 'point')} to spend`,
    hint:
      next && !isFull
        ? ({ clickSomewhere }) => `Pick a unit, and ${clickSomewhere} in the ${home}, your Home. ${advice}`
        : advice,
    ...(next?.piece && { focus: next.piece }),
    offers: [...placings, forMe, done],
    fallback: { offer: forMe.id },
    ifDiceDown: (rule === 'muster' ? forMe : done).resolve,
  };
});

export const recruit: Step = step('recruit', (game) => {
  const { points, working, isFixed } = productionOf(game, ATTACKER);
  const stack = gangStack(game.state, ATTACKER);
  if (stack.some(({ profile }) => !isFixed || profile.cost <= points)) {
    logProduction(game, ATTACKER, points, working);
    game.schedule(buyUnits.task({ rule: 'recruit', points }));
  }
  game.schedule(...game.modules.flatMap((module) => module.recruitment ?? []));
});

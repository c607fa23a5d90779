import {
  button,
  type Forecast,
  findStation,
  keyedOffers,
  opponent,
  REFEREE,
  type Seat,
  type StationInput,
  say,
  stationOf,
  update,
} from '@sandtable/engine';
import {
  type Angle,
  add,
  degrees,
  inches,
  type Length,
  normalised,
  offsetFrom,
  type Stance,
} from '@sandtable/geometry';
import { atMoment, atMoments, isAway, noteFirst } from '../blocks/loaded.ts';
import { deploymentOrder } from '../blocks/rules/deployment.ts';
import { D6 } from '../common/dice.ts';
import { clearOfTerrain } from '../common/ground.ts';
import { followedBy } from '../common/offers.ts';
import { inPlay, piecesOf, supposing } from '../common/pieces.ts';
import { rollOff } from '../common/roll-off.ts';
import { hasRule } from '../common/scenario-rules.ts';
import { sum } from '../common/sum.ts';
import { chooseZone, hasSides, zoneOf } from '../common/zones.ts';
import { type Drop, type Game, type Offer, question, type Situation, type Step, step } from './flow.ts';
import { tokensUnder } from './modules/carrying.ts';
import { clearOf } from './orders/ground.ts';
import { vanguard } from './orders/vanguard.ts';
import { earlyMoveName } from './special/movement.ts';
import type { RegimentsState, Unit } from './state.ts';
import { editionOf } from './unit.ts';
import { isIndividual, unitOf } from './units.ts';

const RULE = 'deploy';

export function towardEnemy(state: RegimentsState, seat: Seat): Angle {
  return zoneOf(state, seat).shape.centre.y > state.table.depth / 2 ? 0 : degrees(180);
}

function setDown(game: Game, unit: Unit, { at, facing }: Stance): void {
  game.emit({ rule: RULE, seat: unit.seat, text: say`${unit} deploys` }, update(unit, { at, facing }));
  for (const module of game.modules) module.onDeployed?.(game, unitOf(game.state, unit.id));
}

function leaveOut(game: Game, unit: Unit): void {
  const text = say`There is no room for ${unit}, so it takes no part and counts as routed`;
  game.emit({ rule: RULE, seat: unit.seat, text }, update(unit, { routed: true }));
}

/** A line along the front of the zone, from the middle outward. Individuals are spread out behind it, to inspire it. */
function placeInLine(state: RegimentsState, unit: Unit): Stance {
  const { shape } = zoneOf(state, unit.seat);
  const facing = towardEnemy(state, unit.seat);
  const isBehind = isIndividual(unit);
  const rank = inPlay(state, unit.seat).filter((other) => isIndividual(other) === isBehind);
  const side = rank.length % 2 === 0 ? -1 : 1;
  const spacing = inches(isBehind ? 10 : 1.2);
  const onThatSide = rank.filter((_, index) => index % 2 === rank.length % 2);
  const outward = spacing / 2 + sum(onThatSide, ({ footprint }) => footprint.width + spacing);
  const ahead = shape.depth / 2 - unit.footprint.depth / 2 - (isBehind ? inches(4.5) : 0);
  return {
    at: add(shape.centre, offsetFrom(facing, ahead, side * (outward + unit.footprint.width / 2))),
    facing,
  };
}

/** The place nearest to a wish: facing the enemy if it can, or else side on, or square to something in the way. */
export function findRoom(input: StationInput, wish: Stance, reach: Length): Stance | undefined {
  const angles = input.constraints.flatMap((bound) =>
    bound.kind === 'clear' && bound.shape.kind === 'box' ? bound.shape.angle : [],
  );
  const quarter = degrees(90);
  const turns = [wish.facing, ...angles].map((angle) => normalised(angle - wish.facing) % quarter);
  for (const turn of new Set(turns.flatMap((each) => [each, each - quarter]))) {
    const facing = normalised(wish.facing + turn);
    const at = findStation(input, { ...wish, facing }, reach);
    if (at) return { at, facing };
  }
  return undefined;
}

function forecastDrop({ state, modules }: Situation, placed: Unit): Forecast {
  const unit = { ...placed, deployedOnto: tokensUnder(state, placed).map(({ id }) => id) };
  return { notes: modules.flatMap((module) => module.foresee?.(supposing(state, unit), unit) ?? []) };
}

function stationFor(state: RegimentsState, unit: Unit): StationInput {
  return {
    kind: 'station',
    footprint: unit.footprint,
    facing: towardEnemy(state, unit.seat),
    constraints: [
      {
        kind: 'inside',
        rule: RULE,
        text: 'It must be wholly within your deployment zone',
        shapes: [zoneOf(state, unit.seat).shape],
      },
      ...clearOfTerrain(state.table, 'blocking'),
      ...inPlay(state).map(clearOf),
    ],
  };
}

function deployOffer(situation: Situation, unit: Unit): Offer {
  const input = stationFor(situation.state, unit);
  return {
    id: `${RULE}:${unit.id}`,
    rule: RULE,
    role: 'action',
    label: 'Deploy',
    piece: unit.id,
    input,
    forecast: (command) => forecastDrop(situation, { ...unit, ...stationOf(input, command) }),
    resolve: (game, command) => setDown(game, unit, stationOf(input, command)),
  };
}

function unitDrop({ state, modules }: Situation, unit: Unit): Drop {
  return {
    piece: unit.id,
    offer: keyedOffers(unit.id, () => deployOffer({ state, modules }, unit)),
    automatically(game) {
      const reach = state.table.width + state.table.depth;
      const stance = findRoom(stationFor(state, unit), placeInLine(state, unit), reach);
      if (stance) setDown(game, unit, stance);
      else leaveOut(game, unit);
    },
  };
}

function dropsOf(situation: Situation, seat: Seat): Drop[] {
  const { state, modules } = situation;
  const units = piecesOf(state, seat).filter((unit) => !unit.at && !unit.routed && !isAway(state, unit));
  return [
    ...units.map((unit) => unitDrop(situation, unit)),
    ...modules.flatMap((module) => module.drops?.(state, seat) ?? []),
  ];
}

interface Dropping {
  readonly seat: Seat;
  readonly first: Seat;
}

/** The players alternate for as long as both have something to drop. */
const nextDrop: Step<Dropping> = step('next-drop', (game, { seat: due, first }) => {
  const seat = [due, opponent(due)].find((each) => dropsOf(game, each).length > 0);
  if (seat === undefined) {
    for (const module of game.modules) module.afterDeployment?.(game);
    game.note(REFEREE, { phase: 'Vanguard', stage: earlyMoveName(editionOf(game.state)) });
    game.schedule(...atMoment(game.state, 'after-deployment'), vanguard.task({ seat: first, done: [] }));
    return;
  }
  if (game.state.autoDeploy.includes(seat)) dropsOf(game, seat)[0]?.automatically(game);
  else game.schedule(makeDrop.task({ seat }));
  const { alternates } = deploymentOrder(game.state, { alternates: true, first });
  game.schedule(nextDrop.task({ seat: alternates ? opponent(seat) : seat, first }));
});

const makeDrop: Step<{ seat: Seat }> = question('make-drop', (situation, { seat }) => {
  const drops = dropsOf(situation, seat);
  const [next] = drops;
  if (!next) return null;
  const one: Offer = button('answer', {
    id: 'place-for-me',
    rule: RULE,
    label: 'Place for me',
    delegates: 'this',
    resolve: (game, { target }) => (drops.find(({ piece }) => piece === target) ?? next).automatically(game),
  });
  const all = followedBy(
    { ...one, id: 'place-all', rule: REFEREE, label: 'Place all for me', delegates: 'all' },
    (game) =>
      game.note(REFEREE, (state) => {
        state.autoDeploy.push(seat);
      }),
  );
  return {
    seat,
    prompt: `Make a drop: ${drops.length} to go`,
    hint: ({ ClickSomewhere }) =>
      `${ClickSomewhere} in your zone to set each down.` +
      (hasRule(situation.state, 'token-drop') ? ' Put tokens on units, to carry over the scoring line.' : ''),
    focus: next.piece,
    offers: [drops.map(({ offer }) => offer), one, all],
  };
});

const chooseEdge: Step<{ seat: Seat }> = question('choose-edge', ({ state }, { seat }) =>
  chooseZone(state, {
    seat,
    prompt: 'Choose a long edge',
    hint: 'You won the roll-off. You deploy along that edge, and set down the first unit.',
  }),
);

export const deployment: Step = step('deployment', (game) => {
  const seat = rollOff(game, D6, 'higher');
  noteFirst(game, seat);
  const { first } = deploymentOrder(game.state, { alternates: true, first: seat });
  game.schedule(
    ...(hasSides(game.state) ? [] : [chooseEdge.task({ seat })]),
    ...atMoments(game.state, 'sides', 'after-sides', 'before-deployment'),
    nextDrop.task({ seat: first, first }),
  );
});

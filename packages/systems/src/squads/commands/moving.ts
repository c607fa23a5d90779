import {
  baseOf,
  type Cohesion,
  type Command,
  type Constraint,
  type FormationInput,
  type Landmark,
  opponent,
  REFEREE,
  routesOf,
  say,
} from '@sandtable/engine';
import { formatInches, inches, type Route, routeEnd, routeLength, whole } from '@sandtable/geometry';
import { type Draft, produce } from 'immer';
import { lazy } from '../../common/lazy.ts';
import type { Game, Situation } from '../flow.ts';
import { clearOfCover, moveBounds } from '../ground.ts';
import { bringObjectives } from '../objectives.ts';
import { arrivals, enterPlay } from '../overflow.ts';
import type { CommandName, Order, SquadsState, Unit } from '../state.ts';
import { basesOf, COHERENCY, inPlay, modelOf, modelsOf, recentre, unitOf } from '../units.ts';
import { COMMANDS } from './table.ts';

export const ONE_GROUP: Cohesion = {
  rule: 'coherency',
  text: 'The unit must be one group, with each model within 2″ of another',
  distance: COHERENCY,
  groups: 1,
};
const TWO_GROUPS: Cohesion = {
  rule: 'split',
  text: 'A Split must end in two groups, each in coherency, and more than 2″ apart',
  distance: COHERENCY,
  groups: 2,
};

/** Just in reach of each enemy with the unit's shortest weapon, and whatever the scenario makes worth going to. */
function landmarksFor({ state, modules }: Situation, unit: Unit): Landmark[] {
  const distance = inches(Math.min(...unit.profile.weapons.map(({ range }) => range)));
  const enemies = inPlay(state, opponent(unit.seat)).flatMap((enemy) => basesOf(state, enemy));
  return [
    ...modules.flatMap((module) => module.landmarks?.(state, unit) ?? []),
    ...enemies.map((shape) => ({ rule: 'shoot', shape, distance })),
  ];
}

/** How a unit may move, for each command. They share the constraints, which are most of the work. */
export function marchesOf(situation: Situation, unit: Unit): (command: CommandName) => FormationInput {
  const { state } = situation;
  const models = modelsOf(state, unit);
  const walking = lazy(() => moveBounds(state, unit));
  const running = lazy(() => [...walking(), ...clearOfCover(state.table)]);
  const landmarks = lazy(() => landmarksFor(situation, unit));
  return (command) => {
    const { pace, label } = COMMANDS[command];
    const allowance = { rule: command, length: inches(pace * unit.profile.move), name: label };
    return {
      kind: 'formation',
      members: models.map(({ id }) => id),
      radius: models[0]?.radius ?? 0,
      march: { from: models.map((model) => baseOf(model).centre), allowance },
      cohesion: command === 'split' ? TWO_GROUPS : ONE_GROUP,
      get constraints(): Constraint[] {
        return pace === 2 ? running() : walking();
      },
      get landmarks(): Landmark[] {
        return landmarks();
      },
    };
  };
}

export function routesByModel(input: FormationInput, command: Command): Order['routes'] {
  return Object.fromEntries(
    routesOf(input, command).map(([first, ...rest], index) => [
      input.members[index],
      [whole(first), ...rest.map(whole)],
    ]),
  );
}

/** Each model's route, and the places of the rest of an overflow unit. Null if they have no room. */
export function routesFor(
  state: SquadsState,
  unit: Unit,
  input: FormationInput,
  command: Command,
): Order['routes'] | null {
  const routes = routesByModel(input, command);
  const [only] = Object.values(routes);
  const rest = unit.overflow && only ? arrivals(state, unit, routeEnd(only)) : {};
  return rest && { ...routes, ...rest };
}

/** A model that has fallen since the move was declared stays off the table. */
function routesLeft(state: SquadsState, { unit, routes }: Order): [string, Route][] {
  return Object.entries(routes).filter(([id]) => unitOf(state, unit).members.includes(id));
}

function arrive(state: Draft<SquadsState>, order: Order): void {
  for (const [id, route] of routesLeft(state, order)) modelOf(state, id).at = routeEnd(route);
  recentre(state, order.unit);
}

/** The position once an order's move has been made. */
export function afterMove(state: SquadsState, order: Order): SquadsState {
  return COMMANDS[order.command].pace === 0 ? state : produce(state, (draft) => arrive(draft, order));
}

export function makeMove(game: Game, order: Order): void {
  const unit = unitOf(game.state, order.unit);
  const routes = routesLeft(game.state, order);
  const furthest = formatInches(Math.max(...routes.map(([, route]) => routeLength(route))));
  const verb = order.command === 'assault' ? COMMANDS.run.verb : COMMANDS[order.command].verb;
  const text = order.command === 'split' ? say`${unit} moves apart` : say`${unit} ${verb} ${furthest}`;

  game.emit({ rule: order.command, seat: unit.seat, text }, (state) => arrive(state, order));
  for (const [piece, route] of routes) {
    if (route.length > 1) game.emit({ rule: REFEREE, show: { kind: 'travel', piece, route } });
  }
  bringObjectives(game, unit.id);
  if (unit.overflow) enterPlay(game, unit);
  for (const module of game.modules) module.onMoved?.(game, unit, Object.fromEntries(routes));
}

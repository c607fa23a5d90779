import {
  CHOOSE,
  type FormationInput,
  isLegalSpot,
  muster,
  opponent,
  routesOf,
  type Seat,
  say,
} from '@sandtable/engine';
import { type Circle, inches, type Point, type Route, routeEnd, whole } from '@sandtable/geometry';
import { D6 } from '../common/dice.ts';
import { rollOff } from '../common/roll-off.ts';
import { chooseZone, zoneOf } from '../common/zones.ts';
import { ONE_GROUP } from './commands/moving.ts';
import { type Game, type Offer, question, type Step, step } from './flow.ts';
import { clearOfModels, openGround } from './ground.ts';
import { waitAtEdge } from './overflow.ts';
import type { SquadsState, Unit } from './state.ts';
import { playTurn } from './turn.ts';
import { COHERENCY, editModel, forceOf, modelOf, onTable, recentre } from './units.ts';

const RULE = 'deploy';
const GRID = inches(0.5);

export function deploymentOf(state: SquadsState, unit: Unit): FormationInput {
  const deployed = onTable(state);
  const zone = zoneOf(state, unit.seat).shape;
  return {
    kind: 'formation',
    members: unit.members,
    radius: modelOf(state, unit.members[0] ?? '').radius,
    march: null,
    cohesion: ONE_GROUP,
    landmarks: [],
    constraints: [
      { kind: 'inside', rule: RULE, text: 'Every model must be wholly within your corner', shapes: [zone] },
      ...openGround(state),
      ...clearOfModels(state, deployed, ({ name }) => {
        return {
          rule: RULE,
          text: `it must deploy more than 2″ from ${name}`,
          distance: COHERENCY,
          exclusive: true,
        };
      }),
    ],
  };
}

/** Points all over a corner zone. Those at its tips and along its rim come first, which leaves the most room for others. */
function* seedsIn({ centre, radius }: Circle): Generator<Point> {
  const last = Math.floor(radius / GRID);
  const inward = (steps: number, corner: number): number =>
    corner === 0 ? steps * GRID : corner - steps * GRID;
  for (let diagonal = last; diagonal >= -last; diagonal -= 1) {
    for (let x = Math.min(last, last + diagonal); x >= Math.max(0, diagonal); x -= 1)
      yield { x: inward(x, centre.x), y: inward(x - diagonal, centre.y) };
  }
}

/** The table's search for a spot. A unit for which it finds none overflows. */
export function roomFor(state: SquadsState, unit: Unit, input: FormationInput): Route[] | null {
  for (const seed of seedsIn(zoneOf(state, unit.seat).shape)) {
    const routes = isLegalSpot(input, seed) && muster(input, seed);
    if (routes) return routes;
  }
  return null;
}

function setDown(game: Game, unit: Unit, routes: readonly Route[]): void {
  game.emit({ rule: RULE, seat: unit.seat, text: say`${unit} deploys` }, (state) => {
    for (const [index, route] of routes.entries())
      editModel(state, unit.members[index] ?? '').at = whole(routeEnd(route));
    recentre(state, unit.id);
  });
}

function undeployed(state: SquadsState, seat: Seat): Unit[] {
  return forceOf(state, seat).filter(({ at }) => !at);
}

/** The units still to deploy, in the table's order: the widest first, while there is most room. */
export function widestFirst(state: SquadsState, seat: Seat): Unit[] {
  const breadth = ({ profile }: Unit): number => profile.models * profile.base * profile.base;
  return undeployed(state, seat).sort((a, b) => breadth(b) - breadth(a));
}

/** Whatever has no room overflows. */
function deployTheRest(game: Game, seat: Seat): void {
  for (const unit of widestFirst(game.state, seat)) {
    const routes = roomFor(game.state, unit, deploymentOf(game.state, unit));
    if (routes) setDown(game, unit, routes);
  }
  for (const unit of undeployed(game.state, seat)) waitAtEdge(game, unit);
}

function deployOffer(state: SquadsState, unit: Unit): Offer {
  const bare = deploymentOf(state, unit);
  const vacancy = roomFor(state, unit, bare)?.[0]?.[0];
  const input = { ...bare, ...(vacancy && { vacancy }) };
  const noRoom = {
    rule: 'overflow',
    text: `There is no room for ${unit.name}, so it will wait at the table’s edge`,
  };
  return {
    id: `${RULE}:${unit.id}`,
    rule: RULE,
    role: 'action',
    label: 'Deploy',
    piece: unit.id,
    input,
    unavailable: vacancy ? undefined : noRoom,
    resolve(game, command) {
      setDown(game, unit, routesOf(input, command));
      game.schedule(deploy.task({ seat: unit.seat }));
    },
  };
}

const deploy: Step<{ seat: Seat }> = question('deploy', ({ state }, { seat }) => {
  const offers = undeployed(state, seat).map((unit) => deployOffer(state, unit));
  const next = offers.find(({ unavailable }) => !unavailable)?.piece;
  // Once nothing more fits this is the only choice, and is taken unasked.
  const rest: Offer = {
    id: 'place-for-me',
    rule: RULE,
    role: 'answer',
    label: 'Place all for me',
    delegates: 'all',
    input: CHOOSE,
    resolve: (game) => deployTheRest(game, seat),
  };
  return {
    seat,
    prompt: `Deploy your units: ${offers.length} to go`,
    hint: 'Click in your corner, or drag a unit there from this bar. Units deploy more than 2″ apart.',
    ...(next && { focus: next }),
    offers: [...offers, rest],
    fallback: { offer: rest.id },
  };
});

const chooseCorner: Step<{ seat: Seat }> = question('choose-corner', ({ state }, { seat }) =>
  chooseZone(state, {
    seat,
    prompt: 'Choose your corner',
    hint: 'You deploy first. Your opponent has the opposite corner.',
  }),
);

export const setUp: Step = step('set-up', (game) => {
  const first = rollOff(game, D6, 'lower');
  game.schedule(
    ...game.modules.flatMap((module) => module.setUp?.(first) ?? []),
    chooseCorner.task({ seat: first }),
    deploy.task({ seat: first }),
    deploy.task({ seat: opponent(first) }),
    playTurn.task({ first }),
  );
});

export const deploymentSteps = [setUp, chooseCorner, deploy];

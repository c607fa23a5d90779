import {
  button,
  type Command,
  type Forecast,
  type FormationInput,
  opponent,
  type Report,
  routesOf,
  type Seat,
  say,
} from '@sandtable/engine';
import { inches, type Point, routeEnd, whole } from '@sandtable/geometry';
import { atMoment, atMoments, noteFirst } from '../blocks/loaded.ts';
import { deploymentOrder } from '../blocks/rules/deployment.ts';
import { D6 } from '../common/dice.ts';
import { lazy } from '../common/lazy.ts';
import { offersByPiece } from '../common/offers.ts';
import { rollOff } from '../common/roll-off.ts';
import { chooseZone, hasSides } from '../common/zones.ts';
import { type Game, type Offer, question, type Step, step } from './flow.ts';
import { waitAtEdge } from './overflow.ts';
import {
  DEPLOY,
  deploymentOf,
  leftOver,
  roomFor,
  undeployed,
  widestFirst,
  withDeployed,
  zoneWord,
} from './room.ts';
import type { SquadsState, Unit } from './state.ts';
import { playTurn } from './turn.ts';
import { basesOf, middleOf, modelOf, recentre } from './units.ts';

const LIST = new Intl.ListFormat('en-GB');

function namesOf(units: readonly Unit[]): string {
  return LIST.format(units.map(({ name }) => name));
}

export function placesOf(input: FormationInput, command: Command): Point[] {
  return routesOf(input, command).map((route) => whole(routeEnd(route)));
}

export function setDown(
  game: Game,
  unit: Unit,
  places: readonly Point[],
  report: Report = { rule: DEPLOY, seat: unit.seat, text: say`${unit} deploys` },
): void {
  game.emit(report, (state) => {
    for (const [index, at] of places.entries()) modelOf(state, unit.members[index] ?? '').at = at;
    recentre(state, unit.id);
  });
}

/** Whatever has no room overflows. */
function deployTheRest(game: Game, seat: Seat): void {
  for (const unit of widestFirst(game.state, seat)) {
    const places = roomFor(game.state, unit);
    if (places) setDown(game, unit, places);
  }
  for (const unit of undeployed(game.state, seat)) waitAtEdge(game, unit);
}

/** Just clear of a unit, on the side with more table. */
function besideGhosts(state: SquadsState, unit: Unit): Point {
  const bases = basesOf(state, unit);
  const { x, y } = middleOf(bases);
  const reach = Math.max(...bases.map(({ centre, radius }) => Math.abs(centre.y - y) + radius));
  return { x, y: y + Math.sign(state.table.depth / 2 - y) * (reach + inches(1.5)) };
}

/** Warns of the units that a placement shuts out or, failing that, of those that no longer fit beside all the others. */
function forecastCrowding(
  before: SquadsState,
  unit: Unit,
  places: readonly Point[],
  wereLeft: number,
): Forecast {
  const after = withDeployed(before, unit, places);
  const left = leftOver(after, unit.seat);
  const shutOut = left.filter((other) => roomFor(before, other) && !roomFor(after, other));
  const warn = (label: string, note: string): Forecast => ({
    marks: [{ kind: 'label', tone: 'warning', at: besideGhosts(after, unit), label }],
    notes: [note],
  });
  if (shutOut.length > 0)
    return warn(
      'Shuts others out',
      `Leaves no room for ${namesOf(shutOut)}, which would wait at the table’s edge`,
    );
  return left.length > wereLeft
    ? warn(
        'Crowds others',
        `The rest may not all fit after this: ${namesOf(left)} could be left at the table’s edge`,
      )
    : {};
}

function deployOffer(state: SquadsState, unit: Unit, wereLeft: () => number): Offer {
  const input = deploymentOf(state, unit);

  return {
    id: `${DEPLOY}:${unit.id}`,
    rule: DEPLOY,
    role: 'action',
    label: 'Deploy',
    ...(!roomFor(state, unit) && { detail: 'no room found' }),
    piece: unit.id,
    input,
    // It packs the rest of the force into the zone, which is slow.
    forecast: (command, isQuick) =>
      isQuick ? {} : forecastCrowding(state, unit, placesOf(input, command), wereLeft()),
    resolve(game, command) {
      setDown(game, unit, placesOf(input, command));
      const isTheirs =
        deploymentOrder(state, { alternates: false, first: 0 }).alternates &&
        undeployed(state, opponent(unit.seat)).length > 0;
      game.schedule(
        ...(isTheirs ? [deploy.task({ seat: opponent(unit.seat) })] : []),
        deploy.task({ seat: unit.seat }),
      );
    },
  };
}

const deploy: Step<{ seat: Seat }> = question('deploy', ({ state }, { seat }) => {
  const units = undeployed(state, seat);
  const next = units.find((unit) => roomFor(state, unit));
  const focus = next ?? units[0];
  if (!focus) return null;
  const wereLeft = lazy(() => leftOver(state, seat).length);
  const rest: Offer = button('answer', {
    id: 'place-for-me',
    rule: DEPLOY,
    label: next ? 'Place all for me' : 'Wait at the edge',
    ...(!next && { hint: 'Each unit that is left is one model at your table edge, until it first moves.' }),
    delegates: 'all',
    resolve: (game) => deployTheRest(game, seat),
  });
  return {
    seat,
    prompt: next
      ? `Deploy your units: ${units.length} to go`
      : `No room was found for ${units.length > 1 ? `${units.length} units` : focus.name}`,
    hint: next
      ? ({ ClickSomewhere, drag }) =>
          `${ClickSomewhere} in your ${zoneWord(state)}, or ${drag} a unit there from this bar. Units deploy more than 2″ apart.`
      : 'Try a placement yourself, or undo to make room. A unit that waits at the edge comes on when it first moves.',
    focus: focus.id,
    offers: [offersByPiece(units, (unit) => deployOffer(state, unit, wereLeft)), rest],
  };
});

const chooseCorner: Step<{ seat: Seat }> = question('choose-corner', ({ state }, { seat }) =>
  chooseZone(state, {
    seat,
    prompt: `Choose your ${zoneWord(state)}`,
    hint: `You deploy first. Your opponent has the opposite ${zoneWord(state)}.`,
  }),
);

export const setUp: Step = step('set-up', (game) => {
  const first = rollOff(game, D6, 'lower');
  noteFirst(game, first);
  const { state } = game;
  const { first: leader } = deploymentOrder(state, { alternates: false, first });
  game.schedule(
    ...atMoment(state, 'before-sides'),
    ...game.modules.flatMap((module) => module.setUp?.(first) ?? []),
    ...(hasSides(state) ? [] : [chooseCorner.task({ seat: first })]),
    ...atMoments(state, 'sides', 'after-sides', 'before-deployment'),
    deploy.task({ seat: leader }),
    deploy.task({ seat: opponent(leader) }),
    ...atMoment(state, 'after-deployment'),
    playTurn.task({ first }),
  );
});

import { baseOf, flipsOnto, flipsToward } from '@sandtable/engine';
import { distance, type Route, routeEnd, TOLERANCE, toward, whole } from '@sandtable/geometry';
import { best } from '../../common/best.ts';
import { inPlay } from '../../common/pieces.ts';
import { flipInput } from '../actions/flipping.ts';
import { landsOn, PIN_OVERLAP } from '../actions/landing.ts';
import { ATTACKER, type DisksState, type Unit } from '../state.ts';
import { homeOf } from '../town.ts';
import { closestTo, isPinned } from '../units.ts';

export function quarryOf(state: DisksState, spirit: Unit): Unit | undefined {
  return closestTo(
    spirit,
    inPlay(state, ATTACKER).filter((attacker) => !isPinned(state, attacker)),
  );
}

/**
 * The move that lands on the quarry or, failing that, ends nearest to it without landing on anyone else.
 * With no quarry it heads for their Home.
 */
export function hunt(state: DisksState, spirit: Unit, quarry: Unit | undefined): Route | undefined {
  const input = flipInput(state, spirit);
  const goal = quarry
    ? toward(baseOf(quarry).centre, input.from, quarry.radius + spirit.radius - PIN_OVERLAP)
    : homeOf(state, ATTACKER).shape.centre;
  const nearness = (route: Route): number => -distance(routeEnd(route), goal) - route.length * TOLERANCE;
  const routes = flipsToward(input, whole(goal));
  if (!quarry) return best(routes, nearness);

  const pinAmong = (moves: Route[]): Route | undefined =>
    best(
      moves.filter((route) => landsOn(state, spirit, routeEnd(route)) === quarry),
      nearness,
    );
  const keepsFree = (route: Route): boolean => !landsOn(state, spirit, routeEnd(route));
  return pinAmong(routes) ?? pinAmong(flipsOnto(input, baseOf(quarry))) ?? best(routes, keepsFree, nearness);
}

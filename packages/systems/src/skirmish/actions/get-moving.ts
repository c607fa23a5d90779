import {
  type Allowance,
  allowanceFor,
  type Hint,
  mergeForecasts,
  type PathInput,
  REFEREE,
  rangeRing,
  routeOf,
  say,
} from '@sandtable/engine';
import { formatInches, INCH, inches, type Length, type Route, routeLength } from '@sandtable/geometry';
import { offersByPiece } from '../../common/offers.ts';
import { friendsOf } from '../../common/pieces.ts';
import type { Burden, Game, Offer, Offers, Situation } from '../flow.ts';
import { forecastMove, moveInput, moveModel } from '../movement.ts';
import { isExhausted, modelOf } from '../pieces.ts';
import { controlArea, engagedWith, friendsInControlArea, isEngaged, widenedFor } from '../position.ts';
import { gainIn, rulesWith, ruleWith } from '../special/in-force.ts';
import type { Model } from '../state.ts';
import {
  actionOffer,
  addFatigue,
  currentTurn,
  editTurn,
  exhaustedReason,
  hasFatigueToSpare,
} from './action.ts';
import { callFollowers } from './keep-up.ts';

export const MOVE: Length = inches(8);
const HURRY: Length = inches(12);

/** How far a model goes without Hurrying. */
export function paceOf(model: Model): Length {
  return MOVE + INCH * gainIn(model, 'pace');
}

/** A Get Moving input. Going past the first allowance is Hurrying, if the model has the Fatigue to spare. */
export function getMovingInput(situation: Situation, model: Model, taken?: Burden): PathInput {
  const burden =
    taken ?? situation.modules.flatMap((module) => module.burden?.(situation.state, model) ?? [])[0];
  const less = (burden?.length ?? 0) - inches(gainIn(model, 'pace'));
  const move: Allowance = {
    rule: burden?.rule ?? 'get-moving',
    name: burden?.name ?? 'Get Moving',
    length: MOVE - less,
  };
  const hurry: Allowance = {
    rule: 'hurry',
    name: burden ? `Hurry, ${burden.name},` : 'Hurry',
    label: 'Hurry',
    length: HURRY - less,
  };
  return moveInput(situation, model, hasFatigueToSpare(model) ? [move, hurry] : [move]);
}

export function describeAllowances({ allowances: [move, hurry] }: PathInput, price = ''): Hint {
  const further = hurry ? `, or Hurry ${formatInches(hurry.length)} for 2 Fatigue` : '';
  return ({ Drag }) => `${Drag} up to ${formatInches(move.length)}${price}${further}.`;
}

/** Names the perks that a move owes something to. */
function creditPerks(game: Game, model: Model, input: PathInput, length: Length): void {
  const spare = allowanceFor(input, length).length - length;
  for (const { rule, name, value } of rulesWith(model, 'pace'))
    if (spare < inches(value)) game.emit({ rule, detail: `${name}: +${value}″` });
  const flight = length > 0 && ruleWith(model, 'flies');
  if (flight) game.emit({ rule: flight.rule, detail: flight.name });
}

/** Returns the enemies that it has moved into contact with. */
function travel(game: Game, model: Model, input: PathInput, route: Route, rule: string): Model[] {
  const length = routeLength(route);
  const kept = ruleWith(model, 'flies') ? engagedWith(game.state, model).map(({ id }) => id) : [];
  const hurries = allowanceFor(input, length).rule === 'hurry';
  if (hurries) addFatigue(game, model);
  const verb = hurries ? 'hurries' : 'moves';
  const how = rule === 'movement-orders' ? ' under Movement Orders' : '';
  const text =
    length === 0 ? say`${model} stays put${how}` : say`${model} ${verb} ${formatInches(length)}${how}`;
  moveModel(game, model, route, { rule, text, ...(hurries && { also: ['hurry'] }) });
  creditPerks(game, model, input, length);
  const met = engagedWith(game.state, modelOf(game.state, model.id)).filter(({ id }) => !kept.includes(id));
  for (const enemy of met)
    game.emit({ rule: 'engaged', seat: model.seat, text: say`${model} engages ${enemy}` });
  callFollowers(game, model);
  return met;
}

/** The acting model's move, which also gives Movement Orders to the friends round where it began. */
export function getMoving(game: Game, model: Model, input: PathInput, route: Route): void {
  const near = friendsInControlArea(game.state, model);
  const ordered = friendsOf(game.state, model)
    .filter((friend) => near.includes(friend) || ruleWith(friend, 'hearsAllOrders'))
    .filter((friend) => !isExhausted(friend) && !isEngaged(game.state, friend));
  const charged = travel(game, model, input, route, 'get-moving');
  const inArea = ordered.filter((friend) => near.includes(friend));
  for (const { rule, text } of widenedFor(model, inArea)) game.emit({ rule, detail: text });
  for (const friend of ordered) {
    const perk = !near.includes(friend) && ruleWith(friend, 'hearsAllOrders');
    if (perk)
      game.emit({ rule: perk.rule, detail: `${perk.name}: the Movement Orders reach ${friend.name}` });
  }
  game.note(REFEREE, (state) => {
    const turn = editTurn(state);
    turn.orders = ordered.map(({ id }) => id);
    turn.charged = charged.map(({ id }) => id);
  });
}

export function getMovingOffer(situation: Situation, model: Model): Offer {
  const input = getMovingInput(situation, model);
  return actionOffer(situation, model, 'get-moving', {
    input,
    marks: () => [rangeRing(model, controlArea(situation.state, model), 'Control Area')],
    hint: describeAllowances(input),
    forecast(command) {
      const notes = situation.modules.flatMap(
        (module) => module.plainMoveNote?.(situation.state, model) ?? [],
      );
      return mergeForecasts([forecastMove(situation, model, routeOf(input, command)), { notes }]);
    },
    resolve: (game, command) => getMoving(game, model, input, routeOf(input, command)),
  });
}

export function movementOrderOffers(situation: Situation): Offers {
  const ordered = currentTurn(situation.state).orders.map((id) => modelOf(situation.state, id));
  return offersByPiece(ordered, (model): Offer => {
    const { id } = model;
    const input = getMovingInput(situation, model);
    return {
      id: `movement-orders:${id}`,
      rule: 'movement-orders',
      role: 'action',
      label: 'Follow Movement Orders',
      hint: describeAllowances(input, ' for 1 Fatigue'),
      piece: id,
      input,
      // It may have followed a Champion into contact since the orders were given.
      unavailable:
        exhaustedReason(model) ??
        (ruleWith(model, 'followsChampions') && isEngaged(situation.state, model)
          ? { rule: 'engaged', text: `${model.name} is Engaged` }
          : undefined),
      forecast: (command) => forecastMove(situation, model, routeOf(input, command)),
      resolve(game, command) {
        game.note('control-area', (state) => {
          const turn = editTurn(state);
          turn.orders = turn.orders.filter((other) => other !== id);
        });
        addFatigue(game, model);
        travel(game, model, input, routeOf(input, command), 'movement-orders');
      },
    };
  });
}

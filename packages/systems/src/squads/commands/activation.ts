import {
  CHOOSE,
  count,
  DICE_DOWN,
  type Forecast,
  lazyOffers,
  type Mark,
  mapOffers,
  mergeForecasts,
  opponent,
  type Seat,
  say,
} from '@sandtable/engine';
import { lazy } from '../../common/lazy.ts';
import { offersByPiece } from '../../common/offers.ts';
import { forecastVolley } from '../fighting/odds.ts';
import { isInCover, noShot } from '../fighting/volley.ts';
import { type Game, type Offer, question, type Situation, type Step, step } from '../flow.ts';
import type { CommandName, Order, SquadsState, Unit } from '../state.ts';
import { basesOf, inPlay, middleOf, onTable, unitOf } from '../units.ts';
import { allowingByHand } from './by-hand.ts';
import { volleyFor } from './carry-out.ts';
import { declare } from './declare.ts';
import { afterMove } from './moving.ts';
import { offersFor } from './offers.ts';
import { snapFirers } from './reaction.ts';
import { COMMANDS } from './table.ts';

/** A drag is the first of these that can go so far, so the cheapest come first. */
const ON_OFFER: readonly CommandName[] = ['move', 'run', 'shoot', 'assault', 'defend', 'ditch', 'split'];

function names(units: readonly Unit[]): string {
  return units.map(({ name }) => name).join(', ');
}

/** Whom it could then shoot, who could shoot it, and what it risks on the way. */
function forecastMove(before: SquadsState, after: SquadsState, order: Order): Forecast {
  const unit = { ...unitOf(after, order.unit), overflow: false };
  const enemies = inPlay(after, opponent(unit.seat));
  const targets = enemies.filter((enemy) => !noShot(after, unit, enemy));
  const threats = enemies.filter((enemy) => !noShot(after, enemy, unit));
  const snipers = snapFirers(before, order);
  const from = middleOf(basesOf(after, unit));
  const arrivals = Object.entries(order.routes).filter(([id]) => !before.pieces[id]?.at);
  return {
    marks: [
      ...targets.map(
        (enemy): Mark => ({ kind: 'line', tone: 'good', from, to: middleOf(basesOf(after, enemy)) }),
      ),
      ...arrivals.map(([piece, [at]]): Mark => ({ kind: 'ghost', tone: 'plain', piece, at })),
    ],
    notes: [
      isInCover(after, unit) && 'Ends in cover',
      targets.length > 0 && `In its range: ${names(targets)}`,
      threats.length > 0 && `Could be shot by: ${names(threats)}`,
      snipers.length > 0 && `Risks Snap Fire from: ${names(snipers)}`,
    ].filter((note) => note !== false),
  };
}

function forecastCommand({ state, modules }: Situation, order: Order): Forecast {
  const after = afterMove(state, order);
  const unit = unitOf(state, order.unit);
  const volley = volleyFor(after, order);
  const mayBeAnswered = state.points[opponent(unit.seat)] > 0;
  const foreseen = modules.flatMap((module) => module.foresee?.(state, after, unit, order.routes) ?? []);
  const forecast = mergeForecasts([
    ...(volley
      ? [
          forecastVolley(after, volley),
          { notes: mayBeAnswered ? ['The odds are those if it does not answer'] : [] },
        ]
      : []),
    ...(!volley && COMMANDS[order.command].pace > 0 ? [forecastMove(state, after, order)] : []),
    {
      notes:
        order.command === 'defend' && unit.defending
          ? ['It is already Defending, and two do not add up']
          : [],
    },
    ...foreseen,
  ]);
  return { ...forecast, ...(state.blocks && { scorePreview: foreseen.at(-1)?.scorePreview }) };
}

function discard(seat: Seat): Offer {
  return {
    id: 'discard',
    rule: 'discard',
    // Not the `finish` role, whose key the player has often just pressed to decline an answer.
    role: 'extra',
    label: 'Discard a point',
    hint: 'You lose a command point, and your opponent goes next.',
    input: CHOOSE,
    resolve(game) {
      game.emit({ rule: 'discard', seat, text: say`${{ side: seat }} discard a command point` }, (state) => {
        state.points[seat] -= 1;
        state.due = opponent(seat);
      });
    },
  };
}

function discardAll(game: Game, seat: Seat): void {
  const text = say`${{ side: seat }} discard ${count(game.state.points[seat], 'command point')}`;
  game.emit({ rule: DICE_DOWN, seat, text }, (state) => {
    state.points[seat] = 0;
  });
}

const activate: Step<{ seat: Seat }> = question('activate', (situation, { seat }) => {
  const { state } = situation;
  const giving = {
    enemies: onTable(state, opponent(seat)),
    forecast: (order: Order) => forecastCommand(situation, order),
    give: declare,
  };
  const units = onTable(state, seat);
  const special = lazy(() =>
    units.flatMap((unit) => situation.modules.flatMap((module) => module.actions?.(situation, unit) ?? [])),
  );
  return {
    seat,
    prompt: `Give a command: ${count(state.points[seat], 'point')} left`,
    hint: ({ Drag, click }) =>
      `${Drag} a unit to move it, or ${click} it and then an enemy to shoot. Each command costs a point.`,
    offers: [
      // First, since a phone's bar shows only a few.
      lazyOffers(() => special().filter(({ unavailable }) => !unavailable)),
      offersByPiece(units, (unit) => {
        const offers = offersFor(situation, unit, ON_OFFER, giving);
        return unit.overflow ? mapOffers(offers, (offer) => allowingByHand(unit, offer)) : offers;
      }),
      lazyOffers(() => special().filter(({ unavailable }) => unavailable)),
      discard(seat),
    ],
    fallback: { offer: 'discard' },
    ifDiceDown: (game) => discardAll(game, seat),
  };
});

/** The players alternate until neither has a command point. */
export const nextActivation: Step = step('next-activation', (game) => {
  const { due, points } = game.state;
  const seat = [due, opponent(due)].find((each) => points[each] > 0);
  if (seat !== undefined) game.schedule(activate.task({ seat }), nextActivation.task(null));
});

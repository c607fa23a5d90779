import {
  button,
  type Forecast,
  isDiceDown,
  keyedOffers,
  type Mark,
  mapOffers,
  opponent,
  type Question,
  REFEREE,
  say,
} from '@sandtable/engine';
import { routeEnd } from '@sandtable/geometry';
import { produce } from 'immer';
import { offersByPiece } from '../../common/offers.ts';
import { expectedWounds, forecastVolley, linesOfFire, oddsOf, percentToWound } from '../fighting/odds.ts';
import { noShot, type Volley } from '../fighting/volley.ts';
import {
  type Game,
  type Module,
  type Offer,
  type Offers,
  question,
  type Situation,
  type Step,
} from '../flow.ts';
import type { Order, SquadsState, Unit } from '../state.ts';
import { inPlay, unitOf } from '../units.ts';
import { carryOut, volleyFor } from './carry-out.ts';
import { afterMove } from './moving.ts';
import { offersFor } from './offers.ts';
import { COMMANDS } from './table.ts';

const RULE = 'reaction';
const NO_ANSWER = 'no-answer';
const COST = 'It costs a point and your next activation.';

/** The units that could answer a move, given range and sight. An Assault is answered by its target alone. */
function couldAnswerMove(state: SquadsState, order: Order): Unit[] {
  const seat = opponent(unitOf(state, order.unit).seat);
  const isAnswerable = !order.target && COMMANDS[order.command].pace > 0 && state.points[seat] > 0;
  return isAnswerable ? inPlay(state, seat) : [];
}

/** The units that could answer a move with Snap Fire. */
export function snapFirers(state: SquadsState, order: Order): Unit[] {
  return couldAnswerMove(state, order).filter((unit) => !noShot(state, unit, unitOf(state, order.unit)));
}

/** The declared command as it is drawn for everyone, while it waits. */
export function declaredMarks(state: SquadsState): Mark[] {
  const { declared } = state;
  if (!declared) return [];
  const volley = volleyFor(afterMove(state, declared), declared);
  const moves = Object.entries(declared.routes).flatMap(([piece, route]): Mark[] => [
    { kind: 'route', tone: 'warning', route },
    { kind: 'ghost', tone: 'warning', piece, at: routeEnd(route) },
  ]);
  return [...moves, ...(volley ? linesOfFire(volley, 'warning') : [])];
}

function answerWith(game: Game, order: Order, answer: Order): void {
  const unit = unitOf(game.state, answer.unit);
  const text = say`${unitOf(game.state, order.unit)} declares ${COMMANDS[order.command].label}, and ${unit} answers with ${COMMANDS[answer.command].label}`;
  game.emit({ rule: RULE, seat: unit.seat, text }, (state) => {
    state.points[unit.seat] -= 1;
    state.due = opponent(unit.seat);
  });
  carryOut(game, order, answer);
}

function snapFireOffer(state: SquadsState, order: Order, unit: Unit): Offer[] {
  const answer: Order = { command: 'snap-fire', unit: unit.id, routes: {}, target: order.unit };
  const volley = volleyFor(state, answer);
  if (!volley) return [];
  return [
    button('answer', {
      id: `snap-fire:${unit.id}`,
      rule: 'snap-fire',
      label: unit.name,
      detail: percentToWound(volley),
      piece: unit.id,
      forecast: () => forecastVolley(state, volley),
      resolve: (game) => answerWith(game, order, answer),
    }),
  ];
}

interface Exchange {
  readonly state: SquadsState;
  readonly incoming: Volley | undefined;
  readonly outgoing: Volley | undefined;
}

/** The shots that would be fired, if an attack had this answer or none. `moved` has the attacker at the end of its move. */
function exchangeOf(moved: SquadsState, order: Order, answer: Order | null): Exchange {
  const state = produce(answer ? afterMove(moved, answer) : moved, (draft) => {
    if (answer && COMMANDS[answer.command].defends) unitOf(draft, answer.unit).defending = true;
  });
  return {
    state,
    incoming: volleyFor(state, order),
    outgoing: answer ? volleyFor(state, answer) : undefined,
  };
}

function forecastExchange({ state, incoming, outgoing }: Exchange): Forecast {
  if (!incoming?.salvos.length) return { notes: ['Out of range or sight: the shot is lost'] };
  const taken = { ...forecastVolley(state, incoming), marks: linesOfFire(incoming, 'warning') };
  if (!outgoing) return taken;
  const dealt = forecastVolley(state, outgoing);
  return { ...dealt, odds: [oddsOf(state, outgoing), oddsOf(state, incoming)] };
}

/** "takes 1.2, deals 2.0": the wounds to expect. */
function summaryOf({ incoming, outgoing }: Exchange): string {
  return [incoming && `takes ${expectedWounds(incoming)}`, outgoing && `deals ${expectedWounds(outgoing)}`]
    .filter(Boolean)
    .join(', ');
}

/** Shoot and Defend need no gesture here, so they are plain answers that show their odds. */
function targetOffers({ state, modules }: Situation, order: Order, unit: Unit): Offers {
  const moved = afterMove(state, order);
  const offers = offersFor({ state: moved, modules }, unit, ['shoot', 'defend', 'move', 'ditch'], {
    enemies: [unitOf(moved, order.unit)],
    forecast: (answer) => forecastExchange(exchangeOf(moved, order, answer)),
    give: (game, answer) => answerWith(game, order, answer),
  });
  return mapOffers(offers, (offer) => {
    if (offer.input.kind === 'formation') return offer;
    const command = offer.input.kind === 'pick' ? 'shoot' : 'defend';
    const answer: Order = {
      command,
      unit: unit.id,
      routes: {},
      target: command === 'shoot' ? order.unit : null,
    };
    const exchange = exchangeOf(moved, order, answer);
    const isIdle = command === 'defend' && unit.defending;
    const unavailable =
      offer.unavailable ??
      (isIdle ? { rule: 'defend', text: `${unit.name} is already Defending` } : undefined);
    return button('answer', {
      id: offer.id,
      rule: offer.rule,
      label: offer.label,
      ...(!unavailable && { detail: summaryOf(exchange) }),
      hint: command === 'shoot' ? 'Both units fire at once.' : COMMANDS.defend.hint,
      unavailable,
      forecast: () => forecastExchange(exchange),
      resolve: (game) => answerWith(game, order, answer),
    });
  });
}

function noAnswer(order: Order): Offer {
  return button('finish', {
    id: NO_ANSWER,
    rule: RULE,
    label: 'No answer',
    resolve: (game) => carryOut(game, order, null),
  });
}

function answerAttack(situation: Situation, order: Order, target: Unit): Question<SquadsState, Module> {
  const { state } = situation;
  const { seat } = target;
  const answers = state.points[seat] > 0 ? targetOffers(situation, order, target) : [];
  const verb = order.command === 'shoot' ? 'shoots at' : 'assaults';
  return {
    seat,
    prompt: `${unitOf(state, order.unit).name} ${verb} ${target.name}. Answer?`,
    guide(offers) {
      const moves = offers.filter(({ input, unavailable }) => input.kind === 'formation' && !unavailable);
      const labels = moves.map(({ label }) => label).join(' or ');
      return {
        hint: ({ Drag }) => `${COST}${labels && ` ${Drag} to ${labels}.`} Figures are average wounds.`,
      };
    },
    focus: target.id,
    standing: { rule: RULE, name: 'answering shots' },
    offers: [
      answers,
      keyedOffers(NO_ANSWER, () => {
        const unanswered = exchangeOf(afterMove(state, order), order, null);
        return {
          ...noAnswer(order),
          detail: summaryOf(unanswered),
          forecast: () => forecastExchange(unanswered),
        };
      }),
    ],
  };
}

function answerMove(state: SquadsState, order: Order): Question<SquadsState, Module> {
  const mover = unitOf(state, order.unit);
  return {
    seat: opponent(mover.seat),
    prompt: `${mover.name} ${COMMANDS[order.command].verb}. Snap Fire?`,
    hint: `${COST} Choose who fires first: each shows its chance to wound.`,
    focus: order.unit,
    standing: { rule: 'snap-fire', name: 'Snap Fire' },
    offers: [
      offersByPiece(couldAnswerMove(state, order), (unit) =>
        noShot(state, unit, mover) ? [] : snapFireOffer(state, order, unit),
      ),
      noAnswer(order),
    ],
  };
}

/** With no answer possible, declining is the only choice, and is taken unasked. */
export const react: Step = question('react', (situation) => {
  const { state } = situation;
  const order = state.declared;
  if (!order) throw new Error('No command has been declared');
  const { seat } = unitOf(state, order.unit);
  // Its time ran out over a pick-up, after it had declared this.
  if (isDiceDown(state, seat))
    return {
      seat,
      prompt: 'The command lapses',
      offers: [],
      ifDiceDown: (game) => game.note(REFEREE, { declared: null }),
    };
  return order.target
    ? answerAttack(situation, order, unitOf(state, order.target))
    : answerMove(state, order);
});

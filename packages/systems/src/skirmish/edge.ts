// What a crew’s story gives it in one game: an underdog's Ploy Tokens, and the moves that Scouting Points buy.
import {
  baseOf,
  type Clear,
  count,
  mergeForecasts,
  opponent,
  type PieceId,
  REFEREE,
  routeOf,
  SEATS,
  type Seat,
  say,
  type Task,
} from '@sandtable/engine';
import { formatInches, gap, INCH, inches, routeLength } from '@sandtable/geometry';
import { clearOfPiece } from '../common/ground.ts';
import { doNothing, offersByPiece } from '../common/offers.ts';
import { enemiesOf, inPlay } from '../common/pieces.ts';
import { type Game, type Offer, question, type Situation, type Step, step } from './flow.ts';
import { forecastMove, moveInput, moveModel } from './movement.ts';
import { setupAreas } from './pieces.ts';
import { SCOUTING, scoutingPointsOf, spendScoutingPoints } from './stash.ts';
import type { Model, SkirmishState } from './state.ts';

const ALLOWANCE = { rule: SCOUTING, name: 'Scouting', length: inches(3) };

export interface Scouts {
  readonly seat: Seat;
  readonly moved: readonly PieceId[];
}

function points(amount: number): string {
  return count(amount, 'Scouting Point');
}

export function priceOfMove({ moved }: Scouts): number {
  return moved.length + 1;
}

/** Before anything is spent. */
export function announceEdges(game: Game): void {
  for (const seat of SEATS) {
    const { stashes, storyFacts } = game.state;
    const extra = storyFacts ? stashes[seat].ployTokens - storyFacts[seat].tier : 0;
    if (extra > 0) {
      const text = say`${{ side: seat }} are the underdogs, and have ${count(extra, 'extra Ploy Token')}`;
      game.emit({ rule: 'underdog', seat, text });
    }
    const held = scoutingPointsOf(game.state, seat);
    if (held > 0) game.emit({ rule: SCOUTING, seat, text: say`${{ side: seat }} have ${points(held)} here` });
    const inUse = stashes[seat].scoutingInUse;
    if (inUse) {
      const text = say`${{ side: seat }} took ${points(inUse)} to another game here, and that game is not over`;
      game.emit({ rule: SCOUTING, seat, text });
    }
  }
}

function limitsOn(state: SkirmishState, model: Model): Clear[] {
  // An infiltrator that stands in one already is not moving into it.
  const areas = setupAreas(state, opponent(model.seat)).filter(({ shape }) => gap(baseOf(model), shape) >= 0);
  const text = 'It may not enter the enemy’s Setup Area';
  return [
    ...areas.map(
      ({ shape }): Clear => ({ kind: 'clear', rule: SCOUTING, text, shape, distance: 0, throughout: true }),
    ),
    ...enemiesOf(state, model).map((enemy) =>
      clearOfPiece(enemy, SCOUTING, `it must end more than 1″ from ${enemy.name}`, {
        distance: INCH,
        exclusive: true,
      }),
    ),
  ];
}

function moveOffer(situation: Situation, scouts: Scouts, model: Model): Offer {
  const { seat, moved } = scouts;
  const price = priceOfMove(scouts);
  const input = moveInput(situation, model, [ALLOWANCE], () => limitsOn(situation.state, model));
  const notes = [`Spends ${price} of ${points(scoutingPointsOf(situation.state, seat))}`];
  return {
    id: `scout-ahead:${model.id}`,
    rule: SCOUTING,
    role: 'action',
    label: 'Scout ahead',
    piece: model.id,
    input,
    forecast: (command) =>
      mergeForecasts([{ notes }, forecastMove(situation, model, routeOf(input, command))]),
    resolve(game, command) {
      const route = routeOf(input, command);
      const text = say`${model} scouts ahead ${formatInches(routeLength(route))}`;
      moveModel(game, model, route, { rule: SCOUTING, text });
      spendScoutingPoints(game, seat, price, { detail: `For ${points(price)}` });
      game.schedule(scoutAhead.task({ seat, moved: [...moved, model.id] }));
    },
  };
}

const scoutAhead: Step<Scouts> = question('scout-ahead', (situation, scouts) => {
  const { seat, moved } = scouts;
  const [price, held] = [priceOfMove(scouts), scoutingPointsOf(situation.state, seat)];
  if (price > held) return null;
  const waiting = inPlay(situation.state, seat).filter(({ id }) => !moved.includes(id));
  return {
    seat,
    prompt: `Scout ahead with ${moved.length > 0 ? 'another' : 'a'} model, for ${points(price)}?`,
    hint: ({ Drag }) => `${Drag} it up to 3″. You have ${held}, and keep those that you do not spend.`,
    offers: [
      offersByPiece(waiting, (model) => moveOffer(situation, scouts, model)),
      doNothing('done', REFEREE, moved.length > 0 ? 'Done' : 'Stay put'),
    ],
  };
});

/** A step of its own, since setting up may pass the Initiative Token on. */
const scoutInTurn: Step = step('scout-in-turn', (game) => {
  const { initiative } = game.state;
  game.schedule(...[initiative, opponent(initiative)].map((seat) => scoutAhead.task({ seat, moved: [] })));
});

/** None in a game without Scouting Points, whose agenda is then as it has always been. */
export function scoutingTasks(state: SkirmishState): Task[] {
  return SEATS.some((seat) => scoutingPointsOf(state, seat) > 0) ? [scoutInTurn.task(null)] : [];
}

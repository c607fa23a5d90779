import {
  baseOf,
  type Clear,
  hasSpot,
  nearestSpot,
  opponent,
  type PlaceInput,
  REFEREE,
  type Seat,
  say,
  update,
} from '@sandtable/engine';
import { inches, type Point, type Shape } from '@sandtable/geometry';
import { isLoose, markersIn } from '../../blocks/table/marker.ts';
import { awayFrom, awayFromEdges } from '../../blocks/table/spacing.ts';
import { NEW_TOKEN, TOKEN_RADIUS } from '../../common/ground.ts';
import { placeToken, shrinkSpacing } from '../../common/placing.ts';
import { type Implementation, type Module, question, type Step, step } from '../flow.ts';
import { tokenConstraints } from '../ground.ts';
import { setupAreas, tokenOf, tokens } from '../pieces.ts';
import type { SkirmishState } from '../state.ts';
import type { ParamsOf } from './definitions.ts';

const RULE = 'search-tokens';
type Params = ParamsOf<typeof RULE>;

interface Placing {
  readonly params: Params;
  /** Which token this is, from 1. */
  readonly number: number;
  readonly seat: Seat;
}

/** `slack` is how many inches every spacing has shrunk by, for want of room. */
function placement(state: SkirmishState, { params, seat }: Placing, slack: number): PlaceInput {
  const spacing = { rule: RULE, token: 'a Search Token', notWithin: true };
  const notWithin = (distance: number, what: string, shapes: Shape[]): Clear[] =>
    distance > slack ? awayFrom(spacing, what, shapes, distance - slack) : [];
  const objectives = [
    ...tokens(state, 'herd'),
    ...tokens(state, 'supplies'),
    ...markersIn(state).filter(isLoose),
  ];
  const others = tokens(state, 'search');
  const areas = state.table.zones.filter(
    (zone) => params.outside === 'all' || (params.outside && zone.seat === seat),
  );
  const constraints = [
    ...tokenConstraints(state),
    ...awayFrom(
      spacing,
      params.outside === 'own' ? 'your own Setup Area' : 'a Setup Area',
      areas.map(({ shape }) => shape),
      0,
    ),
    ...awayFromEdges(spacing, state.table, 'an edge', (params.fromEdges ?? 0) - slack),
    ...notWithin(
      params.fromSetupAreas,
      'a Setup Area',
      state.table.zones.map(({ shape }) => shape),
    ),
    // Without blocks a file could always stack them, and its records must still replay.
    ...awayFrom(spacing, 'another token', state.blocks ? [...others, ...objectives].map(baseOf) : [], 0),
    ...notWithin(params.apart, 'another', others.map(baseOf)),
    ...notWithin(params.fromObjectives, state.blocks ? 'a marker' : 'an objective', objectives.map(baseOf)),
  ];
  return { kind: 'place', radius: TOKEN_RADIUS, constraints, landmarks: [] };
}

/** A legal spot on the seat's side of the table, each token at another height. */
function suggestedSpot(state: SkirmishState, input: PlaceInput, { seat, number }: Placing): Point | null {
  const { width, depth } = state.table;
  const areas = setupAreas(state, seat);
  const home = areas[Math.floor(number / 2) % areas.length]?.shape.centre.x ?? width / 2;
  const side = Math.floor(number / 2) % 2 === 0 ? 1 : -1;
  const wish = { x: (home + width / 2) / 2 + side * inches(1), y: depth * ((0.08 + number * 0.23) % 1) };
  return nearestSpot(input, wish, width + depth);
}

const nextToken: Step<Placing> = step('next-search-token', (game, placing) => {
  const { params, number } = placing;
  if (number > params.count) return;
  const widest = Math.max(params.apart, params.fromSetupAreas, params.fromObjectives, params.fromEdges ?? 0);
  const hasRoom = (less: number): boolean => hasSpot(placement(game.state, placing, less), game.state.table);
  if (params.outside && !hasRoom(widest)) {
    game.emit({ rule: RULE, text: say`There is no room for another Search Token` });
    return;
  }
  const slack = shrinkSpacing(game, { rule: RULE, token: 'a Search Token', widest }, hasRoom);
  const id = `search-${number}`;
  game.note(REFEREE, (state) => {
    state.pieces[id] = { id, kind: 'search', name: 'Search Token', ...NEW_TOKEN };
  });
  game.schedule(
    placeSearchToken.task({ ...placing, id, slack }),
    nextToken.task({ params, number: number + 1, seat: opponent(placing.seat) }),
  );
});

const placeSearchToken: Step<Placing & { id: string; slack: number }> = question(
  'place-search-token',
  ({ state }, placing) => {
    const { params, number, seat, id, slack } = placing;
    const input = placement(state, placing, slack);
    return placeToken<SkirmishState, Module>({
      seat,
      prompt: `Place Search Token ${number} of ${params.count}`,
      hint: ({ ClickSomewhere }) =>
        `${ClickSomewhere} anywhere that is not shaded. Models can Rummage there for Caps, Parts and Chems.`,
      rule: RULE,
      focus: id,
      input,
      suggest: () => suggestedSpot(state, input, placing),
      place: (game, at) =>
        game.emit(
          { rule: RULE, seat, text: say`${{ side: seat }} place a Search Token` },
          update(tokenOf(state, id), { at }),
        ),
    });
  },
);

export const searchTokens: Implementation<'search-tokens'> = (params) => ({
  setUp: nextToken.task({ params, number: 1, seat: params.first }),
});

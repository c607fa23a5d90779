import {
  baseOf,
  hasSpot,
  nearestSpot,
  opponent,
  type PlaceInput,
  REFEREE,
  type Seat,
  say,
  update,
} from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';
import { awayFrom } from '../../blocks/table/spacing.ts';
import { NEW_TOKEN, TOKEN_RADIUS } from '../../common/ground.ts';
import { placeToken, shrinkSpacing } from '../../common/placing.ts';
import { type Implementation, type Module, question, type Step, step } from '../flow.ts';
import { middleOfTable, openGround } from '../ground.ts';
import type { SquadsState } from '../state.ts';
import { objectiveOf, objectivesOf } from '../units.ts';
import type { ParamsOf } from './definitions.ts';

const RULE = 'place-objectives';
type Params = ParamsOf<typeof RULE>;

/** Where the table would put each, as shares of its width and depth: in pairs, so that no corner is favoured. */
const SUGGESTIONS = [
  [0.25, 0.3],
  [0.75, 0.7],
  [0.75, 0.3],
  [0.25, 0.7],
  [0.5, 0.3],
  [0.5, 0.7],
] as const;

interface Placing {
  readonly params: Params;
  /** Which objective this is, from 1. */
  readonly number: number;
  readonly seat: Seat;
}

/** `slack` is how many inches the spacing between objectives has shrunk by, for want of room. */
function placement(state: SquadsState, { fromEdges, apart }: Params, slack: number): PlaceInput {
  const middle = middleOfTable(state.table, fromEdges);
  const spaced = awayFrom(
    { rule: RULE, token: 'an objective', notWithin: false },
    'another',
    objectivesOf(state).map(baseOf),
    apart - slack,
  );
  return {
    kind: 'place',
    radius: TOKEN_RADIUS,
    landmarks: [],
    constraints: [
      {
        kind: 'inside',
        rule: RULE,
        text: `It must be at least ${fromEdges}″ from every edge`,
        shapes: [middle],
      },
      ...openGround(state),
      ...spaced,
    ],
  };
}

function suggestedSpot({ table }: SquadsState, input: PlaceInput, number: number): Point | null {
  const [across, down] = SUGGESTIONS[number - 1] ?? [0.5, 0.5];
  return nearestSpot(input, { x: across * table.width, y: down * table.depth }, table.width + table.depth);
}

const nextObjective: Step<Placing> = step('next-objective', (game, placing) => {
  const { params, number, seat } = placing;
  if (number > params.count) return;
  const hasRoom = (less: number): boolean => hasSpot(placement(game.state, params, less), game.state.table);
  if (!hasRoom(params.apart)) {
    game.emit({
      rule: RULE,
      text: say`There is no room for another objective, so the game has ${number - 1}`,
    });
    return;
  }
  const slack = shrinkSpacing(game, { rule: RULE, token: 'an objective', widest: params.apart }, hasRoom);
  const id = `objective-${number}`;
  game.note(REFEREE, (state) => {
    state.pieces[id] = { id, kind: 'objective', name: `Objective ${number}`, ...NEW_TOKEN, carrier: null };
  });
  game.schedule(
    placeObjective.task({ ...placing, id, slack }),
    nextObjective.task({ params, number: number + 1, seat: opponent(seat) }),
  );
});

const placeObjective: Step<Placing & { id: string; slack: number }> = question(
  'place-objective',
  ({ state }, { params, number, seat, id, slack }) => {
    const input = placement(state, params, slack);
    return placeToken<SquadsState, Module>({
      seat,
      prompt: `Place objective ${number} of ${params.count}`,
      hint: ({ ClickSomewhere }) =>
        `${ClickSomewhere} anywhere that is not shaded. Squads race for these from corners, which are chosen afterwards.`,
      rule: RULE,
      focus: id,
      input,
      suggest: () => suggestedSpot(state, input, number),
      place: (game, at) =>
        game.emit(
          { rule: RULE, seat, text: say`${{ side: seat }} place an objective` },
          update(objectiveOf(state, id), { at }),
        ),
    });
  },
);

export const placeObjectives: Implementation<'place-objectives'> = (params) => ({
  setUp: (seat) => nextObjective.task({ params, number: 1, seat }),
});

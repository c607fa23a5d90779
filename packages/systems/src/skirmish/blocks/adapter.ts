import { nearestSpot, type PlaceInput, perState, SEATS, update } from '@sandtable/engine';
import { whole } from '@sandtable/geometry';
import type { Adapter, Arrival, Landing } from '../../blocks/adapter.ts';
import { friendsOf, piecesOf } from '../../common/pieces.ts';
import { actionOffer } from '../actions/action.ts';
import type { Stat } from '../crew.ts';
import { finishWithRewards } from '../ending.ts';
import type { Module } from '../flow.ts';
import { clearOfBase, tokenConstraints } from '../ground.ts';
import { leaveTable } from '../leave.ts';
import { isChampion } from '../pieces.ts';
import { friendsInControlArea } from '../position.ts';
import { luckOf } from '../special/in-force.ts';
import { ployBarred, usePloy } from '../stash.ts';
import { statTest } from '../stat-test.ts';
import type { Model, SkirmishState } from '../state.ts';
import { awayFromEnemies } from './deployment.ts';
import { instants } from './effects.ts';
import { TERMS } from './terms.ts';

function isA(model: Model, kind: string): boolean {
  if (kind === 'beast') return model.profile.perks?.includes(kind) ?? false;
  return kind === 'champion' ? isChampion(model) : model.profile.rank === kind;
}

function arrival(
  state: SkirmishState,
  model: Model,
  { rule, areas, place, fromEnemies }: Landing,
): Arrival<SkirmishState, Module> {
  const input: PlaceInput = {
    kind: 'place',
    radius: model.radius,
    landmarks: [],
    constraints: [
      { kind: 'inside', rule, text: `It must be wholly within ${place}`, shapes: areas ?? [] },
      ...tokenConstraints(state),
      ...friendsOf(state, model).map(clearOfBase),
      ...awayFromEnemies(state, model, rule, fromEnemies),
    ],
  };
  return {
    input,
    near(goal) {
      const point = nearestSpot(input, goal, state.table.width + state.table.depth);
      return point ? { point } : undefined;
    },
    setDown: (game, { point }, report) =>
      game.emit(report, update(model, { at: point ? whole(point) : null })),
  };
}

export const adapter: Adapter<SkirmishState, Module, Model> = {
  terms: TERMS,
  fighters: perState((state) => SEATS.flatMap((seat) => piecesOf(state, seat))),
  isInPlay: ({ at }) => at !== null,
  isA,
  measure: ({ profile }, id) => (id === 'health' || id === 'rating' ? profile[id] : 1),
  fateOf: ({ fate }) => (fate === 'incapacitated' || fate === 'fled' ? fate : null),
  round: ({ round }) => round,
  starter: ({ initiative }) => initiative,
  retreated: ({ retreated }) => retreated,

  activation: (situation, model, { role: _role, piece: _piece, ...offer }) =>
    actionOffer(situation, model, `marker:${offer.rule}`, offer),

  test(game, model, { dice, stat }, report, next, enough) {
    const { stats } = model.profile;
    const pool = { dice, luck: Math.min(dice, luckOf(model)), stat: stats[stat as Stat] };
    const test = { ...pool, model: model.id, report, enough };
    game.schedule(statTest(game.state, stat as Stat, { test, next }));
  },

  arrival,
  remove: (game, model, report) => leaveTable(game, model, 'got-out', report),
  wholeAgain: (_state, model) => [{ ...model, fatigue: 0, harm: 0, injuries: 0, fate: null, spent: [] }],
  instants,
  followersOf: friendsInControlArea,
  ploys: { barred: ployBarred, use: usePloy },
  finish: finishWithRewards,
};

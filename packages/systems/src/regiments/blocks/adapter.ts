import {
  type Clear,
  caption,
  perState,
  REFEREE,
  SEATS,
  type StationInput,
  say,
  stationOf,
  update,
} from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import type { Adapter, Arrival, Landing } from '../../blocks/adapter.ts';
import { finish } from '../../common/ending.ts';
import { clearOfPiece, clearOfTerrain, stayOnTable } from '../../common/ground.ts';
import { enemiesOf, inPlay, piecesOf } from '../../common/pieces.ts';
import { findRoom, towardEnemy } from '../deployment.ts';
import type { Module } from '../flow.ts';
import { newUnit } from '../lay-out.ts';
import { canCarry } from '../modules/carrying.ts';
import { clearOf } from '../orders/ground.ts';
import { afterOrder, closeLastOrder } from '../orders/upkeep.ts';
import { orderIfLeft } from '../orders/withdraw.ts';
import { heal } from '../special/acts.ts';
import type { RegimentsState, Unit } from '../state.ts';
import { isIndividual, stanceOf, strengthOf, unitOf } from '../units.ts';
import { TERMS } from './terms.ts';

function isA(unit: Unit, kind: string): boolean {
  return kind === 'individual' ? isIndividual(unit) : unit.profile.type.endsWith(kind);
}

function arrival(
  state: RegimentsState,
  unit: Unit,
  { rule, areas, place, fromEnemies }: Landing,
): Arrival<RegimentsState, Module> {
  const facing = towardEnemy(state, unit.seat);
  const input: StationInput = {
    kind: 'station',
    footprint: unit.footprint,
    facing,
    constraints: [
      { kind: 'inside', rule, text: `It must be wholly within ${place}`, shapes: areas ?? [] },
      stayOnTable(state.table, rule),
      ...clearOfTerrain(state.table, 'blocking'),
      ...inPlay(state, unit.seat).map(clearOf),
      ...enemiesOf(state, unit).map((enemy): Clear => {
        const text = `it must be more than ${formatInches(fromEnemies)} from ${enemy.name}`;
        return { ...clearOfPiece(enemy, rule, text), distance: fromEnemies + 1 };
      }),
    ],
  };
  return {
    input,
    near(at) {
      const stance = findRoom(input, { at, facing }, state.table.width + state.table.depth);
      return stance && { point: stance.at, facing: stance.facing };
    },
    setDown: (game, command, report) => game.emit(report, update(unit, { ...stationOf(input, command) })),
  };
}

export const adapter: Adapter<RegimentsState, Module, Unit> = {
  terms: TERMS,
  fighters: perState((state) => SEATS.flatMap((seat) => piecesOf(state, seat))),
  isInPlay: ({ at }) => at !== null,
  isA,
  canCarry,
  unload: (game, { id }, marker) =>
    game.note(REFEREE, (state) => {
      const unit = unitOf(state, id);
      unit.tokens = unit.tokens.filter((token) => token.id !== marker);
    }),
  measure: (unit, id) => (id === 'units' ? 1 : id === 'points' ? unit.profile.points : strengthOf(unit)),
  fateOf: ({ routed }) => (routed ? 'routed' : null),
  round: ({ turn }) => turn,
  starter: ({ starter = 0 }) => starter,

  activation: (_situation, unit, offer) => ({
    ...offer,
    unavailable: unit.wavering ? { rule: 'wavering', text: `${unit.name} is wavering` } : offer.unavailable,
    resolve(game, command) {
      closeLastOrder(game);
      game.note(REFEREE, (state) => {
        unitOf(state, unit.id).order = orderIfLeft(game.state, unit);
        state.lastOrder = null;
      });
      afterOrder(game, unit);
      offer.resolve(game, command);
    },
  }),

  arrival,
  remove(game, unit, report) {
    const told = {
      ...report,
      show: caption(stanceOf(unit).at, 'Leaves'),
      exit: { piece: unit.id, fate: 'Left' },
    };
    game.emit(told, update(unit, { at: null, tokens: [], charge: null, order: null }));
  },
  wholeAgain: (state, { id, seat, profile }) => [newUnit(id, seat, profile, state)],

  instants: {
    damage: {
      onFighter: (game, unit, amount, { rule }) =>
        game.emit(
          { rule, seat: unit.seat, text: say`${unit} takes ${amount} damage` },
          update(unit, { damage: unit.damage + amount }),
        ),
    },
    heal: { onFighter: (game, unit, amount, { rule }) => void heal(game, unit, amount, { rule }) },
    disorder: {
      onFighter: (game, unit, _amount, { rule }) =>
        game.emit(
          { rule, seat: unit.seat, text: say`${unit} is Disordered` },
          update(unit, { disordered: true }),
        ),
    },
  },
  finish,
};

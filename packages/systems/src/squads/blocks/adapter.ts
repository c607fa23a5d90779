import {
  type Constraint,
  caption,
  count,
  findRoom,
  groupOf,
  nearestSpotAlong,
  opponent,
  type Piece,
  perState,
  SEATS,
  type Seat,
  say,
  update,
} from '@sandtable/engine';
import { formatInches, INCH, TOLERANCE, whole } from '@sandtable/geometry';
import type { Adapter, Arrival, Landing } from '../../blocks/adapter.ts';
import { band, homeEdge } from '../../blocks/table/outlines.ts';
import { finish } from '../../common/ending.ts';
import { placesOf, setDown } from '../deployment.ts';
import type { Module } from '../flow.ts';
import { clearOfModels, openGround } from '../ground.ts';
import { newUnit } from '../lay-out.ts';
import { alongEdge, standAtEdge } from '../overflow.ts';
import { formationIn } from '../room.ts';
import type { SquadsState, Unit } from '../state.ts';
import { basesOf, forceOf, inPlay, middleOf, modelOf, onTable, recentre } from '../units.ts';
import { TERMS } from './terms.ts';

function atEdge(state: SquadsState, unit: Unit, { rule }: Landing): Arrival<SquadsState, Module> {
  const { id, radius } = modelOf(state, unit.members[0]);
  const edge = band(state.table, homeEdge(state.table, unit.seat), 0, 0);
  const waiting = onTable(state).filter(({ overflow }) => overflow);
  const open = [
    ...openGround(state),
    ...clearOfModels(state, waiting, ({ name }) => ({ rule, text: `It may not be on ${name}`, distance: 0 })),
  ];
  const touching: Constraint = {
    kind: 'near',
    rule,
    text: 'it must touch your own edge',
    shape: edge,
    distance: TOLERANCE,
  };
  return {
    piece: id,
    input: { kind: 'place', radius, constraints: [touching, ...open], landmarks: [] },
    near(goal) {
      const point = nearestSpotAlong(
        { radius, constraints: open },
        [alongEdge(state, unit.seat, radius)],
        goal,
      );
      return point && { point };
    },
    setDown: (game, { point = edge.centre }, report) => standAtEdge(game, unit, whole(point), report),
  };
}

function arrival(state: SquadsState, unit: Unit, landing: Landing): Arrival<SquadsState, Module> {
  const { rule, areas, place, fromEnemies } = landing;
  if (!areas) return atEdge(state, unit, landing);
  const apart = Math.max(INCH, fromEnemies);
  const input = formationIn(
    state,
    unit,
    { kind: 'inside', rule, text: `Every model must be wholly within ${place}`, shapes: areas },
    [
      ...clearOfModels(state, inPlay(state, unit.seat), ({ name }) => ({
        rule,
        text: `It may not be on ${name}`,
        distance: 0,
      })),
      ...clearOfModels(state, inPlay(state, opponent(unit.seat)), ({ name }) => ({
        rule,
        text: `it must be more than ${formatInches(apart)} from ${name}`,
        distance: apart,
        exclusive: true,
      })),
    ],
  );
  return {
    input,
    near(goal) {
      const places = findRoom(groupOf(input), goal);
      return places ? { routes: places.map((each) => [each]) } : undefined;
    },
    setDown: (game, command, report) => setDown(game, unit, placesOf(input, command), report),
  };
}

/** The halves of a unit that has Split come back as the one that they were, once both are destroyed. */
function wholeAgain(state: SquadsState, { id, seat, profile }: Unit): [Unit, ...Piece[]] | null {
  const force = forceOf(state, seat);
  const kin = force.filter((other) => other.profile.name === profile.name);
  if (kin[0]?.id !== id || kin.some(({ members }) => members.length > 0)) return null;
  return newUnit(
    id,
    seat,
    force.findIndex((other) => other.id === id),
    profile,
  );
}

export const adapter: Adapter<SquadsState, Module, Unit> = {
  terms: TERMS,
  fighters: perState((state) => SEATS.flatMap((seat) => forceOf(state, seat))),
  isInPlay: ({ at, overflow }) => at !== null && !overflow,
  isA: () => false,
  measure({ members, threat, profile }, id) {
    if (id !== 'models') return id === 'threat' ? threat : 1;
    // A destroyed unit has no members left to count, so it counts for its share of those that it was bought with.
    return members.length || Math.round((profile.models * threat) / profile.threat);
  },
  fateOf: ({ members, isRemoved }) => (members.length === 0 && !isRemoved ? 'destroyed' : null),
  round: ({ turn }) => turn,
  starter: ({ turn, progress }) => (((progress?.first ?? 0) + turn + 1) % 2) as Seat,

  activation: (_situation, unit, offer) => ({
    ...offer,
    resolve(game, command) {
      game.note('command-points', (state) => {
        state.points[unit.seat] -= 1;
        state.due = opponent(unit.seat);
      });
      offer.resolve(game, command);
    },
  }),

  arrival,
  remove(game, unit, report) {
    const show = caption(middleOf(basesOf(game.state, unit)), 'Leaves');
    game.emit({ ...report, show, exit: { piece: unit.id, fate: 'Left' } }, (state) => {
      for (const id of unit.members) modelOf(state, id).at = null;
      recentre(state, unit.id);
    });
  },
  wholeAgain,

  instants: {
    commandPoints: {
      onSide(game, seat, amount, { rule }) {
        const points = Math.max(0, game.state.points[seat] + amount);
        game.emit(
          { rule, seat, text: say`${{ side: seat }} have ${count(points, 'command point')}` },
          (state) => {
            state.points[seat] = points;
          },
        );
      },
    },
    defend: {
      onFighter: (game, unit, _amount, { rule }) =>
        game.emit({ rule, seat: unit.seat, text: say`${unit} defends` }, update(unit, { defending: true })),
    },
  },
  finish,
};

import { findSteps } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { inPlay } from '../../common/pieces.ts';
import { pointAt } from '../../testing/measures.ts';
import { seededRandom } from '../../testing/seeded.ts';
import { INCH } from '../../testing/tape.ts';
import { arcOf, leaderPoint } from '../arcs.ts';
import { sightOf, viewOf } from '../sight.ts';
import { standing } from '../testing/audit-ground.ts';
import { charges, manoeuvres } from '../testing/audit-orders.ts';
import { ahead, field, pivot, right } from '../testing/field.ts';
import { charge } from '../testing/position.ts';
import { randomThings } from '../testing/random-field.ts';

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed);

function offersOf(game, kind: string) {
  return game.decision.offers.filter(({ id }) => id.startsWith(kind));
}

/** What the audit makes of a legal command. The game stays as it is. */
function problemsWith({ state: before, rules }, offer, command): string[] {
  const { refusal, state: after, events } = rules.submit(before, 0, command, null);
  if (refusal) return [`Refused: ${refusal.text}`];
  const played = { before, offer, command, events, after };
  return [standing, command.target ? charges : manoeuvres].flatMap((check) => [...check(played)]);
}

function randomSteps(random) {
  const within = (reach: number) => (random() * 2 - 1) * reach;
  const movements = [() => ahead(4 + within(9)), () => pivot(within(120)), () => right(within(4))];
  return Array.from({ length: 1 + Math.floor(random() ** 2 * 3) }, () =>
    movements[Math.floor(random() * 2.4)](),
  );
}

test('no legal move ends overlapping, off the table or within 1″ of an enemy', () => {
  let legal = 0;
  for (const seed of SEEDS) {
    const game = field(...randomThings(seed));
    const random = seededRandom(seed);
    for (const offer of offersOf(game, 'move:')) {
      const commands = Array.from({ length: 8 }, () => ({ offer: offer.id, drill: randomSteps(random) }));
      for (const command of commands.filter((each) => game.allows(each))) {
        expect(problemsWith(game, offer, command), `seed ${seed}`).toEqual([]);
        legal += 1;
      }
    }
  }
  expect(legal).toBeGreaterThan(100);
});

test('every legal charge ends flush, on the table and on nothing, however many follow each other', () => {
  let legal = 0;
  for (const seed of SEEDS) {
    const game = field(...randomThings(seed));
    for (const { id, piece } of offersOf(game, 'charge:')) {
      const offer = game.decision.offers.find((each) => each.id === id);
      const commands = offer.input.targets
        .filter(({ unavailable }) => !unavailable)
        .map((target) => charge(piece, target.piece));
      for (const command of commands) expect(problemsWith(game, offer, command), `seed ${seed}`).toEqual([]);
      if (commands[0]) game.play(commands[0]);
      legal += commands.length;
    }
  }
  expect(legal).toBeGreaterThan(20);
});

test('whatever findDrill proposes is legal', () => {
  let proposed = 0;
  for (const seed of SEEDS) {
    const game = field(...randomThings(seed));
    const random = seededRandom(seed);
    for (const offer of offersOf(game, 'move:')) {
      for (const facing of [null, Math.floor(random() * 36_000)]) {
        const goal = pointAt([random() * 36 - 3, random() * 32 - 3]);
        const drill = findSteps(offer.input, goal, facing, INCH / 2);
        if (!drill) continue;
        expect(problemsWith(game, offer, { offer: offer.id, drill }), `seed ${seed}`).toEqual([]);
        proposed += 1;
      }
    }
  }
  expect(proposed).toBeGreaterThan(100);
});

const [WIDTH, DEPTH] = [72 * INCH, 48 * INCH];
const VIEWS = [
  { name: 'mirrored', point: ({ x, y }) => ({ x: WIDTH - x, y }), angle: (a) => 36_000 - a, swaps: true },
  { name: 'half-turned', point: ({ x, y }) => ({ x: WIDTH - x, y: DEPTH - y }), angle: (a) => a + 18_000 },
  {
    name: 'quarter-turned',
    point: ({ x, y }) => ({ x: DEPTH - y, y: x }),
    angle: (a) => a + 9000,
    onEnd: true,
  },
];

test('the quick test of the front arc never changes what a unit sees', () => {
  const seen = SEEDS.flatMap((seed) => {
    const { state } = field(...randomThings(seed));
    return inPlay(state, 0).flatMap((unit) =>
      inPlay(state, 1).map((target) => {
        const sight = sightOf(state, unit, target);
        expect(viewOf(state, unit, target), `seed ${seed}`).toMatchObject(sight);
        return sight.inArc;
      }),
    );
  });
  expect(new Set(seen).size).toBe(2);
});

/** Each unit's arc, sight and charge against each enemy. */
function relationsIn(game, swaps = false) {
  const { state } = game;
  const named = (face) =>
    swaps ? face.replace(/left|right/, (side) => (side === 'left' ? 'right' : 'left')) : face;
  return offersOf(game, 'charge:').flatMap(({ piece, input }) =>
    input.targets.map(({ piece: id, unavailable }) => {
      const [unit, target] = [state.pieces[piece], state.pieces[id]];
      const home =
        !unavailable && game.rules.submit(state, 0, charge(piece, id), null).state.pieces[piece].charge;
      return {
        pair: `${piece} ${id}`,
        arc: named(arcOf(target, leaderPoint(unit))),
        view: viewOf(state, unit, target),
        charge: home ? { ...home, face: named(home.face) } : named(unavailable.text),
      };
    }),
  );
}

describe.each(VIEWS)('a $name table', ({ point, angle, swaps, onEnd }) => {
  const moved = ({ shape, ...thing }) =>
    shape
      ? { ...thing, shape: { ...shape, centre: point(shape.centre), angle: angle(shape.angle) % 36_000 } }
      : { ...thing, at: point(thing.at), facing: angle(thing.facing) % 36_000 };

  test('gives the same arcs, sight and charges', () => {
    for (const seed of SEEDS) {
      const things = randomThings(seed);
      const twin = field(...things.map(moved));
      if (onEnd) twin.state = { ...twin.state, table: { ...twin.state.table, width: DEPTH, depth: WIDTH } };
      expect(relationsIn(twin, swaps), `seed ${seed}`).toEqual(relationsIn(field(...things)));
    }
  });
});

import { scoreOf } from '@sandtable/engine';
import { distance } from '@sandtable/geometry';
import { describe, expect, it } from 'vitest';
import { advice } from '../../testing/duel.ts';
import { pointAt } from '../../testing/measures.ts';
import { squads } from '../system.ts';
import {
  BLUE,
  deploying,
  hoarder,
  move,
  opening,
  place,
  position,
  RED,
  row,
  type SquadsGame,
  shoot,
  terrain,
  weapon,
} from '../testing/position.ts';
import { forceOf } from '../units.ts';

const [marines, choir] = squads.forces;
const SHORT_RANGE = [weapon({ range: 2 })];

/** Takes the tactician's advice for as long as a seat is asked. It must call for no dice. */
function follow(game: SquadsGame, seat = RED, seed = 0): SquadsGame {
  const { stage } = game.state;
  while (game.state.awaiting?.seat === seat && game.state.stage === stage)
    game.play(advice(squads, game.state, 1, seed));
  return game;
}

describe('setting up', () => {
  it('takes the corner that the objectives favour', () => {
    const game = opening();
    for (const x of [59, 45, 31])
      game.play(place([x, 35])).play(place([x === 31 ? 33 : x, x === 31 ? 13 : 21]));
    expect(advice(squads, game.state).offer).toBe('zone:south-east');
  });

  it('evens the table out when its opponent will choose the corner', () => {
    const { point } = advice(squads, opening().play(place([13, 13])).state);
    expect(distance(point, pointAt([72, 48]))).toBeLessThan(distance(point, pointAt([0, 0])));
  });

  it.each([marines, choir])('deploys $name a unit at a time, and leaves none without room', ({ units }) => {
    for (const [seed, layout] of hoarder.layouts.entries()) {
      const game = deploying({ red: units, layout });
      expect(advice(squads, game.state).offer).toMatch(/^deploy:/);
      const force = forceOf(follow(game, RED, seed).state, RED);
      expect(force.filter(({ at, overflow }) => !at || overflow)).toEqual([]);
    }
  });
});

describe('hoarding', () => {
  it('sends the unit that has room, not the nearer one that is full', () => {
    const red = { full: { at: [30, 20], threat: 1, carrying: ['held'] }, empty: { at: [20, 24] } };
    const game = position({ red, loose: { prize: [33, 24] }, turn: 3, points: [1, 0] });
    expect(follow(game).carried('empty')).toEqual(['prize']);
  });

  it('takes the contested objective before the safe one', () => {
    const game = position({
      red: { front: { at: [30, 24] }, rear: { at: [5, 5] } },
      blue: { rival: { at: [48, 24], weapons: SHORT_RANGE } },
      loose: { safe: [7, 5], contested: [38, 24] },
      turn: 2,
    });
    expect(advice(squads, game.state).offer).toMatch(/:front$/);
  });

  it('splits to reach two objectives that lie in opposite directions', () => {
    const red = { team: { at: row([33, 24], 4), tags: ['Run'] } };
    const game = position({ red, loose: { west: [26, 24], east: [46, 24] }, turn: 3, points: [2, 0] });
    expect(advice(squads, game.state).offer).toBe('split:team');
    expect(scoreOf(follow(game).state)).toEqual([2, 0]);
  });

  it('takes a carrier out of the reach of the guns', () => {
    const game = position({
      red: { carrier: { at: [30, 24], carrying: ['prize'], weapons: SHORT_RANGE } },
      blue: { guns: { at: row([41, 24], 6), tags: ['Run'], moves: 2 } },
      turn: 3,
      points: [1, 1],
    });
    game.play(advice(squads, game.state)).play('no-answer');
    expect(game.unit('carrier').at.x).toBeLessThan(pointAt([27, 24]).x);
  });

  it('shoots the carrier, not the nearer unit with nothing', () => {
    const game = position({
      red: { guns: { at: row([30, 24], 4), tags: ['Run'], moves: 2 } },
      blue: { decoy: { at: [33, 28] }, carrier: { at: [33, 16], carrying: ['prize'] } },
      turn: 3,
      points: [1, 0],
    });
    expect(advice(squads, game.state)).toEqual(shoot('guns', 'carrier'));
  });

  it('discards a point that would only shuffle a unit', () => {
    const game = position({ red: { carrier: { at: [5, 5], carrying: ['prize'] } }, turn: 3 });
    expect(advice(squads, game.state).offer).toBe('discard');
  });
});

describe('answering', () => {
  it('steps a carrier out of sight of a shot', () => {
    const game = position({
      red: { guns: { at: row([20, 24], 3, 1.2), weapons: [weapon({ range: 30, rateOfFire: 3 })] } },
      blue: { carrier: { at: [40, 24], carrying: ['prize'] } },
      ground: [terrain('ruin', [35, 25], [38, 31])],
      turn: 3,
      points: [1, 1],
    }).play(shoot('guns', 'carrier'));
    expect(scoreOf(follow(game, BLUE).state)).toEqual([0, 1]);
  });

  it('keeps its last point for an objective rather than Snap Fire', () => {
    const game = position({
      red: { mover: { at: row([30, 24], 5) } },
      blue: { sentry: { at: [34, 32] } },
      loose: { prize: [34, 39] },
      turn: 3,
      points: [1, 1],
    }).play(move('mover', [-3, 0]));
    expect(advice(squads, game.state).offer).toBe('no-answer');
  });

  it('Snap Fires at a lone carrier that is getting away', () => {
    const game = position({
      red: { carrier: { at: [30, 24], carrying: ['prize'] } },
      blue: { guns: { at: row([26, 33], 8, 1.2), tags: ['Run', 'Shoot'] } },
      turn: 3,
      points: [1, 1],
    }).play(move('carrier', [0, -6]));
    expect(advice(squads, game.state).offer).toBe('snap-fire:guns');
  });
});

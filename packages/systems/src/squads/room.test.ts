import { answerOf, findFormation } from '@sandtable/engine';
import { describe, expect, it } from 'vitest';
import { pointAt, STEP } from '../testing/measures.ts';
import { squads } from './system.ts';
import { deploy, deploying, hoarder, profile, terrain } from './testing/position.ts';

const offerFor = (game, unit) => game.decision.offers.find(({ id }) => id === `deploy:${unit}`);

/** What a click on the table means. */
function click(game, unit, spot) {
  const { id, input } = offerFor(game, unit);
  return { offer: id, routes: answerOf(input, findFormation(input, 0, pointAt(spot))) };
}

/** A corner that is all ruin, but for a yard at the corner itself. */
function yard(width, depth, ...red) {
  const ruins = [terrain('ruin', [width, 0], [12, 12]), terrain('ruin', [0, depth], [12, 12])];
  return deploying({ red, layout: { terrain: ruins } });
}

describe('room to deploy', () => {
  it('is found for the Packhorse, in the last gap that the other Survey Marines leave', () => {
    const game = deploying({ red: squads.forces[0].units, layout: hoarder.layouts[0] }, 'south-east');
    const clicks = { a4: [64, 41], a1: [69.5, 38], a2: [62, 46], a3: [68, 43] };
    for (const [unit, spot] of Object.entries(clicks)) game.play(click(game, unit, spot));
    expect(offerFor(game, 'a5').detail).toBeUndefined();
    expect(game.refusal(click(game, 'a5', [66, 42]))).toBeUndefined();
    expect(game.play('place-for-me').unit('a5').overflow).toBe(false);
  });

  it.each([
    ['one base in its own square', 1, 1, 1],
    ['four in a square', 4, 2, 2],
    ['five with one in the middle', 5, 1 + Math.SQRT2, 1 + Math.SQRT2],
    ['seven in a zigzag', 7, 1 + 6 * 0.8, 1.6],
    ['ten in a file', 10, 10, 1],
  ])('is found for %s with 0.2 mm to spare, and not with that much too little', (_, models, width, depth) => {
    const overflows = (spare) =>
      yard(width + spare, depth + spare, profile('Rifles', { models }))
        .play('place-for-me')
        .unit('a1').overflow;
    expect([overflows(20 * STEP), overflows(-20 * STEP)]).toEqual([false, true]);
  });

  it('is found by a click too, where ranks do not fit', () => {
    const game = yard(2.05, 2.05, profile('Rifles', { models: 4 }));
    expect(game.refusal(click(game, 'a1', [1, 1]))).toBeUndefined();
  });

  it('may span a wall, within coherency', () => {
    const ruins = [
      terrain('ruin', [1.01, 0], [2.99, 12]),
      terrain('ruin', [4, 0], [12, 12]),
      terrain('ruin', [0, 1.01], [12, 12]),
    ];
    const game = deploying({ red: [profile('Pair', { models: 2 })], layout: { terrain: ruins } });
    expect(game.play('place-for-me').unit('a1').overflow).toBe(false);
  });

  it('may be tried by the player where the table finds none', () => {
    const game = yard(2, 2, profile('Rifles', { models: 4 }));
    expect(game.decision.offers.map(({ label, detail }) => detail ?? label)).toEqual([
      'no room found',
      'Wait at the edge',
    ]);
    game.play(deploy('a1', [0.5, 0.5], [1.5, 0.5], [0.5, 1.5], [1.5, 1.5]));
    expect(game.unit('a1').overflow).toBe(false);
  });
});

describe('a placement’s forecast', () => {
  const notes = (game, x) => game.forecast(deploy('a1', [x, 0.55])).notes;

  it('warns when it shuts other units out', () => {
    const game = yard(4.1, 1.1, profile('Rifles'), profile('Scouts'), profile('Giant', { base: 60 }));
    expect(notes(game, 0.5)).toBeUndefined();
    expect(notes(game, 2)).toEqual(['Leaves no room for Scouts, which would wait at the table’s edge']);
  });

  it('warns when each of the rest has room, but not all of them', () => {
    const game = yard(7.1, 1.1, profile('Rifles'), profile('Scouts'), profile('Gunners'));
    expect(notes(game, 0.5)).toBeUndefined();
    expect(notes(game, 1)).toEqual([
      'The rest may not all fit after this: Gunners could be left at the table’s edge',
    ]);
  });
});

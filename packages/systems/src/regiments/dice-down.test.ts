import { expect, test } from 'vitest';
import { BLUE, charge, position, RED } from './testing/position.ts';

/** The wolves are so hurt that any roll but a double 1 would rout them. */
function charged(edition) {
  const game = position({
    edition,
    red: { spears: { at: [36, 32] } },
    blue: { wolves: { at: [36, 24], damage: 20 } },
  });
  return game.play(charge('spears', 'wolves'));
}

test('an unfought melee counts as a double 1, with no die rolled, and the charger steps back', () => {
  const game = charged(2).play('halt');
  const [, inContact] = game.at('spears');
  game.runOutOfTime();
  expect(game.details).toContain('Its Nerve test counts as a double 1');
  expect(game.pieces.wolves).toMatchObject({ routed: false, wavering: false, disordered: false, damage: 20 });
  expect(game.at('spears')[1]).toBeCloseTo(inContact + 1, 1);
  expect([game.awaited, game.state.phase]).toEqual([BLUE, 'Move']);
});

test('so does a charge that was made earlier in the Move, and in the 3rd edition the two stay Engaged', () => {
  const game = charged(3).runOutOfTime();
  expect(game.log).toContain('Wolves holds');
  expect(game.pieces.spears).toMatchObject({ engaged: 'wolves', charge: null });
});

test('a Nerve test that is owed for shooting counts as a double 1 too', () => {
  const bows = { weapon: 'bows', ranged: 4, attacks: 1 } as const;
  const game = position({
    red: { archers: { at: [36, 36], ...bows }, others: { at: [44, 36], ...bows } },
    blue: { wolves: { at: [36, 24], damage: 20 } },
  });
  game
    .play('halt')
    .play({ offer: game.choices.find((id) => id.startsWith('shoot:archers')), target: 'wolves' }, 6, 6);
  expect(game.runOutOfTime().pieces.wolves).toMatchObject({ routed: false, damage: 21 });
});

test('their units neither regenerate, nor do harm by Halting, nor pick up a token', () => {
  const game = position({
    red: {
      wraith: { at: [36, 30], special: { 'cloak-of-death': 1 } },
      troll: { at: [10, 40], special: { regeneration: 4 } },
    },
    blue: { wolves: { at: [36, 24] } },
    loose: { golden: [36, 30] },
  });
  game.correct({ kind: 'counter', piece: 'troll', counter: 'damage', value: 3 }).runOutOfTime().play('halt');
  expect([game.state.turn, game.awaited, game.state.diceDown]).toEqual([2, BLUE, [RED]]);
  expect([game.pieces.wolves.damage, game.pieces.troll.damage, game.pieces.wraith.tokens]).toEqual([
    0,
    3,
    [],
  ]);
});

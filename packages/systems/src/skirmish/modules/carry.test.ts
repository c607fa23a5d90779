import { expect, test } from 'vitest';
import {
  around,
  BASE,
  carry,
  eastOf,
  eastOfToken,
  follow,
  move,
  TOKEN,
  tall,
  trapped,
} from '../testing/index.ts';

const CRATE = [12, 12];
const ANN = [13, 12];
const beside = { supplies: [CRATE], attackers: { ann: ANN } };
const haul = (...route) => carry('ann', 'supplies-1', ...route);

test.each(around(1))('supplies %s at the start of Get Moving', (_, gap, within) => {
  const game = trapped({ ...beside, attackers: { ann: eastOfToken(CRATE, gap) } });
  expect(game.allows(haul([16, 12]))).toBe(within);
});

test.each(around(4))('carrying %s costs 1 Fatigue, or 2 to Hurry', (_, far, within) => {
  expect(trapped(beside).play(haul([13 + far, 12])).pieces.ann.fatigue).toBe(within ? 1 : 2);
});

test.each(around(8))('Hurrying with supplies %s', (_, far, within) => {
  expect(trapped(beside).refusal(haul([13 + far, 12]))).toBe(
    within ? undefined : 'hurry: 8.01″, but Hurry, carrying supplies, allows 8″',
  );
});

test('a tired carrier is told what slows it', () => {
  const game = trapped({ ...beside, attackers: { ann: { at: ANN, fatigue: 1 } } });
  expect(game.refusal(haul([17.6, 12]))).toBe('carry: 4.6″, but carrying supplies allows 4″');
});

test('the token ends touching the point of the base nearest to where it lay, whatever the route', () => {
  expect(
    trapped(beside)
      .play(haul([13, 16], [15, 16]))
      .at('supplies-1'),
  ).toEqual([14.35, 15.13]);
});

test('the Defender carries too', () => {
  const game = trapped({ supplies: [CRATE], defenders: { dan: ANN }, first: 'defender' });
  expect(game.play(carry('dan', 'supplies-1', [9, 12])).at('supplies-1')).toEqual([10.09, 12]);
});

test('it must be declared: a plain move goes its full length and leaves the token', () => {
  const game = trapped(beside).play(move('ann', [21, 12]));
  expect([game.at('supplies-1'), game.pieces.ann.fatigue]).toEqual([CRATE, 1]);
});

test('it is Get Moving, so it cannot be paired with another move', () => {
  expect(
    trapped(beside)
      .play(haul([14, 12]))
      .refusal(move('ann')),
  ).toMatch(/^turn:/);
  expect(trapped(beside).play(move('ann')).refusal(haul())).toMatch(/^turn:/);
});

test('the model picks one of several tokens', () => {
  const game = trapped({ ...beside, supplies: [CRATE, [14, 12]] }).play(carry('ann', 'supplies-2', [14, 15]));
  expect([game.at('supplies-1'), game.at('supplies-2')]).toEqual([CRATE, [14, 13.91]]);
});

test('nothing stays attached', () => {
  const game = trapped(beside)
    .play(haul([16, 12]))
    .play('end-turn')
    .play('pass');
  expect(game.allows(haul([20, 12]))).toBe(true);
  expect(game.play(move('ann', [24, 12])).at('supplies-1')).toEqual([14.91, 12]);
});

test('a carrier gives Movement Orders, but the friends neither carry nor slow down', () => {
  const game = trapped({ supplies: [CRATE, [12, 15]], attackers: { ann: ANN, abe: [13, 15] } }).play(
    haul([16, 12]),
  );
  expect(game.choices.filter((id) => id.includes('abe'))).toEqual(['movement-orders:abe']);
  expect([game.play(follow('abe', [21, 15])).pieces.abe.fatigue, game.at('supplies-2')]).toEqual([
    1,
    [12, 15],
  ]);
});

test('an Engaged model cannot carry', () => {
  expect(trapped({ ...beside, defenders: { dan: eastOf(ANN) } }).refusal(haul())).toMatch(/^engaged:/);
});

test('against tall terrain the token goes round the base until it is clear', () => {
  const game = trapped({ ...beside, terrain: [tall([11.5, 13], [12.5, 14])] });
  game.play(haul([13.2, 12], [13.2, 15], [12, 15]));
  const [x, y] = game.at('supplies-1');
  expect(Math.hypot(x - 12, y - 15)).toBeCloseTo(BASE + TOKEN, 1);
  expect(Math.hypot(Math.abs(x - 12) - 0.5, y - 14)).toBeCloseTo(TOKEN, 1);
});

test('a plain move away from supplies says that it leaves them, and carrying does not', () => {
  const notes = (order) => trapped(beside).forecast(order).notes.join();
  expect(notes(move('ann', [16, 12]))).toContain('behind. To Carry');
  expect(notes(haul([16, 12]))).not.toContain('behind');
});

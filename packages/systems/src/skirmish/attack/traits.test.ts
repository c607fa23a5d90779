import { describe, expect, test } from 'vitest';
import {
  around,
  bareTable,
  blade,
  bomb,
  eastOf,
  fire,
  gun,
  HIT,
  hits,
  lob,
  MISS,
  move,
  strike,
} from '../testing/index.ts';

const ANN = [5, 12];
const SHOT = fire('ann', 'dan');
const AIMED = fire('ann', 'dan', 'aim');

/** Dan is Wide Open, so a plain shot has three dice. */
function armed(traits, { gap = 12, ...ann } = {}) {
  return bareTable({
    attackers: { ann: { at: ANN, weapons: [gun({ traits })], ...ann } },
    defenders: { dan: eastOf(ANN, gap), dot: [5, 2] },
  });
}

describe('Aim', () => {
  test('it buys X dice for 1 more Fatigue', () => {
    expect(armed({ aim: 2 }).play(AIMED, hits(0, 5)).pieces.ann.fatigue).toBe(2);
  });

  test('it is optional', () => {
    expect(armed({ aim: 2 }).play(SHOT, hits(0, 3)).pieces.ann.fatigue).toBe(1);
  });

  test('it needs the trait, and the Fatigue to spare', () => {
    expect(armed({}).refusal(AIMED)).toBe('referee: That extra is not on offer');
    expect(armed({ aim: 2 }).play(move('ann')).refusal(AIMED)).toBe(
      'aim: Ann cannot take the extra Fatigue to Aim',
    );
  });

  test('its dice are Bonus Dice, so there are none beyond Range', () => {
    expect(armed({ aim: 2 }, { gap: 19 }).refusal(AIMED)).toMatch(/^unlucky:/);
  });
});

test.each(around(18))('CQB and a target %s', (_, gap, within) => {
  expect(armed({ cqb: true }, { gap }).refusal(SHOT)).toBe(
    within ? undefined : 'cqb: 18.01″ away, but a CQB weapon stops at its Range of 18″',
  );
});

describe('Fast', () => {
  test('it attacks twice in a Turn, each an Action', () => {
    const game = armed({ fast: true }).play(SHOT, hits(0, 3)).play(fire('ann', 'dot'), hits(0, 3));
    expect([game.pieces.ann.fatigue, game.applied.includes('fast')]).toEqual([2, true]);
  });

  test('without it there is one attack', () => {
    expect(armed({}).play(SHOT, hits(0, 3)).refusal(SHOT)).toMatch(/^turn:/);
  });

  test('both attacks are made with the Fast weapon', () => {
    const weapons = [gun({ traits: { fast: true } }), bomb()];
    const grenade = lob('ann', [10, 12]);
    expect(armed({}, { weapons }).play(SHOT, hits(0, 3)).refusal(grenade)).toMatch(/^turn:/);
    expect(armed({}, { weapons }).play(grenade, hits(0, 2)).refusal(SHOT)).toMatch(/^turn:/);
  });

  test('it works in a Brawl', () => {
    const game = armed({}, { gap: 0, weapons: [blade({ traits: { fast: true } })] });
    expect(game.play(strike('ann', 'dan'), hits(1, 3)).diceFor(strike('ann', 'dan'))).toBe(4);
  });
});

test('Slow attacks once a Round', () => {
  const game = armed({ slow: true }).play(SHOT, hits(0, 3)).play('end-turn').play('pass');
  expect(game.refusal(SHOT)).toBe('slow: gun is Slow, and has been used this Round');
  expect(game.finishRound().play('pass').allows(SHOT)).toBe(true);
});

test('One & Done attacks once a game', () => {
  const game = armed({ 'one-and-done': true }).play(SHOT, hits(0, 3)).finishRound().play('pass');
  expect(game.refusal(SHOT)).toBe('one-and-done: gun is One & Done, and has been used');
});

test.each(around(9))('Storm +2, Range 18″ and a target %s', (_, gap, within) => {
  expect(armed({ storm: 2 }, { gap }).diceFor(SHOT)).toBe(within ? 5 : 3);
});

describe('Unwieldy 5', () => {
  test.each([
    [4, 2],
    [5, 4],
    [6, 4],
  ])('Strength %d has %d dice, Storm’s included', (S, dice) => {
    expect(armed({ unwieldy: 5, storm: 1 }, { S, gap: 5 }).diceFor(SHOT)).toBe(dice);
  });

  test('a weak model cannot Aim, but keeps its Luck', () => {
    const game = armed({ unwieldy: 5, aim: 1 }, { L: 1 });
    expect(game.refusal(AIMED)).toBe('unwieldy: Unwieldy: no Bonus Dice below Strength 5');
    expect(game.play(SHOT, HIT, MISS, MISS).applied).toContain('luck');
  });
});

describe('Wind Up', () => {
  const charge = (traits) =>
    armed({}, { gap: 4, weapons: [blade({ traits })] })
      .play(move('ann', [9, 12]))
      .diceFor(strike('ann', 'dan'));

  test('moving in gives 2 dice, not 1, and they are Bonus Dice', () => {
    expect([charge({}), charge({ 'wind-up': true }), charge({ 'wind-up': true, unwieldy: 5 })]).toEqual([
      4, 5, 3,
    ]);
  });

  test('it gives nothing without the move', () => {
    const game = armed({}, { gap: 0, weapons: [blade({ traits: { 'wind-up': true } })] });
    expect(game.diceFor(strike('ann', 'dan'))).toBe(3);
  });
});

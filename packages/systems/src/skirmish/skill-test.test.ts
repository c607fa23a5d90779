import { describe, expect, test } from 'vitest';
import { ATTACKER, bareTable, fire, gun, HIT, hits, MISS } from './testing/index.ts';

const SHOT = fire('ann', 'dan');

/** Ann has three dice at Dan: two, and one for Wide Open. */
function duel(ann, { dan = [15, 12], ...more } = {}) {
  return bareTable({
    attackers: { ann: { at: [5, 12], ...ann } },
    defenders: { dan: { at: dan, E: 9 } },
    ...more,
  });
}

function damage(game) {
  const detail = game.events.find(({ rule }) => rule === 'damage')?.detail;
  return detail ? Number.parseInt(detail, 10) : 0;
}

describe('a Test', () => {
  test('a die at or under the stat is a Hit', () => {
    expect(damage(duel({ P: 6 }).play(SHOT, 5, 6, 7))).toBe(2);
  });

  test('it is made on the weapon’s own stat', () => {
    expect(damage(duel({ A: 8, weapons: [gun({ stat: 'A' })] }).play(SHOT, 5, 8, 9))).toBe(2);
  });

  test('a 10 is never a Hit', () => {
    expect(damage(duel({ P: 11 }).play(SHOT, 9, 10, 10))).toBe(1);
  });

  test('with no Hits it fails', () => {
    expect(duel({}).play(SHOT, 5, 5, 5).pieces.dan.harm).toBe(0);
  });

  test('the log marks each die, and says what was needed and why', () => {
    const event = duel({ L: 1 })
      .play(SHOT, 9, 4, 5)
      .events.find(({ roll }) => roll);
    expect(event).toMatchObject({ detail: 'gun 2 + 1 Wide Open', roll: { sides: 10, need: '4 or less' } });
    expect(event.roll.dice).toEqual([
      { position: 0, face: 9, outcome: 'miss', special: 'Luck Die' },
      { position: 1, face: 4, outcome: 'hit' },
      { position: 2, face: 5, outcome: 'miss' },
    ]);
  });
});

describe('Luck', () => {
  const maiming = [gun({ criticals: { maim: true } })];

  test('each Luck Die that hits adds one ordinary die, once', () => {
    expect(damage(duel({ L: 2 }).play(SHOT, [HIT, HIT, HIT], [HIT, HIT]))).toBe(5);
    expect(damage(duel({ L: 2 }).play(SHOT, [MISS, HIT, HIT], MISS))).toBe(2);
  });

  test('Bonus Dice can be Luck Dice, but Luck makes the pool no bigger', () => {
    expect(damage(duel({ L: 9 }).play(SHOT, [MISS, MISS, HIT], HIT))).toBe(2);
  });

  test('only a Luck Die triggers a Critical Effect', () => {
    expect(duel({ L: 1, weapons: maiming }).play(SHOT, [HIT, MISS, MISS], MISS).pieces.dan.harm).toBe(2);
    expect(duel({ L: 1, weapons: maiming }).play(SHOT, MISS, HIT, HIT).pieces.dan.harm).toBe(1);
  });

  test('an Unlucky Test adds no dice and triggers nothing', () => {
    const game = duel({ L: 2, weapons: maiming }, { dan: [30, 12] }).play(SHOT, HIT, HIT);
    expect([damage(game), game.pieces.dan.harm]).toEqual([2, 1]);
  });
});

describe('Lucky Break', () => {
  const ploys = [2, 0];

  test('it rolls the misses again, once a Test, for a Ploy Token', () => {
    const game = duel({}, { ploys }).play(SHOT, HIT, MISS, MISS).play('lucky-break', HIT, MISS);
    expect([damage(game), game.state.stashes[ATTACKER].ployTokens, game.allows('lucky-break')]).toEqual([
      2,
      1,
      false,
    ]);
  });

  test('it may be declined', () => {
    const game = duel({}, { ploys }).play(SHOT, HIT, MISS, MISS).play('keep');
    expect([damage(game), game.state.stashes[ATTACKER].ployTokens]).toEqual([1, 2]);
  });

  test('it comes before Luck adds dice, and a Luck Die stays a Luck Die', () => {
    const game = duel({ L: 2 }, { ploys }).play(SHOT, HIT, MISS, MISS);
    expect(damage(game.play('lucky-break', [HIT, HIT], [HIT, MISS]))).toBe(4);
  });

  test('it works on an Unlucky Test', () => {
    const game = duel({ L: 2 }, { ploys, dan: [30, 12] }).play(SHOT, MISS, MISS);
    expect(damage(game.play('lucky-break', HIT, HIT))).toBe(2);
  });

  test('it may be used again, while there are Ploy Tokens', () => {
    const game = duel({ weapons: [gun({ traits: { fast: true } })] }, { ploys });
    game.play(SHOT, hits(0, 3)).play('lucky-break', hits(0, 3));
    game.play(SHOT, hits(0, 3)).play('lucky-break', hits(0, 3));
    game.finishRound().play('pass').play(SHOT, hits(0, 3));
    expect([game.state.stashes[ATTACKER].ployTokens, game.allows('lucky-break')]).toEqual([0, false]);
  });

  test('it is not offered when there are no misses', () => {
    expect(damage(duel({}, { ploys }).play(SHOT, hits(3)))).toBe(3);
  });
});

test('a Lucky Break is put with the chance of an Injury, with it and without', () => {
  const game = bareTable({
    attackers: { ann: { at: [5, 12], P: 5, L: 1 } },
    defenders: { dan: { at: [15, 12], E: 3 } },
    ploys: [1, 0],
  }).play(SHOT, HIT, HIT, MISS);
  expect(game.decision.prompt).toBe('Ann has 2 Hits, and 1 die to come for Luck. Roll 1 miss again?');
  expect(game.decision.hint).toContain('To Incapacitate Dan: 50% as it is, 75% with Lucky Break');
});

describe('the odds of a Lucky Break', () => {
  const rolled = (dan, weapon = gun()) =>
    bareTable({
      attackers: { ann: { at: [5, 12], P: 5, L: 1, weapons: [weapon] } },
      defenders: { dan: { at: [15, 12], ...dan } },
      ploys: [1, 0],
    }).play(SHOT, HIT, HIT, MISS, ...Array(dan.harm ?? 0).fill(MISS));

  test('count a Critical Effect', () => {
    const { hint } = rolled({ E: 4, health: 2 }, gun({ criticals: { pierce: true } })).decision;
    expect(hint).toContain('To injure Dan: 50% as it is, 75% with Lucky Break');
  });

  test('turn to Incapacitation when Harm makes the Injury certain', () => {
    expect(rolled({ E: 2, health: 3, harm: 3 }).decision.hint).toContain('To Incapacitate Dan: 0% as it is');
  });

  test('say so when no roll could injure', () => {
    expect(rolled({ E: 6 }).decision.hint).toContain('Dan cannot be injured');
  });

  test('are moot when the target falls anyway, as is the choice of a Critical Effect', () => {
    const game = rolled({ E: 2 }, gun({ criticals: { pierce: true, maim: true } }));
    expect(game.decision.hint).toContain('Dan falls as it is.');
    expect([game.decision.moot, rolled({ E: 6 }).decision.moot]).toEqual([true, false]);
    const { moot, offers } = game.play('keep', MISS).decision;
    expect(moot).toBe(true);
    expect(offers[0].forecast({ offer: offers[0].id }).notes).toEqual([]);
  });
});

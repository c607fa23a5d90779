import { describe, expect, test } from 'vitest';
import { ATTACKER, around, bareTable, fire, hits, rummage, westOfToken } from '../testing/index.ts';

const CACHE = [12, 12];
const atCache = { attackers: { ann: [11, 12] }, search: [CACHE] };

describe('Rummage', () => {
  test.each(around(1))('a Search Token %s', (_, gap, within) => {
    const game = bareTable({ attackers: { ann: westOfToken(CACHE, gap) }, search: [CACHE, [10, 13]] });
    expect(game.refusal(rummage('ann'))).toBe(
      within ? undefined : 'rummage: 1.01″ away, but Rummage reaches 1″',
    );
  });

  test('the higher die is Caps, the lower is Parts, and the token goes', () => {
    const game = bareTable(atCache).play(rummage('ann'), 3, 9).play('take:salvage');
    expect(game.state.stashes[ATTACKER]).toMatchObject({ caps: 9, parts: 3, chems: [] });
    expect(game.at('search-1')).toBeNull();
  });

  test('a Chem is taken in their place', () => {
    const game = bareTable(atCache).play(rummage('ann'), 3, 9).play('take:psycho');
    expect(game.state.stashes[ATTACKER]).toMatchObject({ caps: 0, parts: 0, chems: ['psycho'] });
  });

  test.each(
    Object.entries({ 'rad-x': 5, psycho: 6, 'nuka-cola': 8, stimpak: 9, mentats: 10, buffout: 12, jet: 15 }),
  )('%s needs a sum of %d', (chem, cost) => {
    const finds = (sum) => bareTable(atCache).play(rummage('ann'), Math.floor(sum / 2), Math.ceil(sum / 2));
    expect([cost - 1, cost].map((sum) => finds(sum).allows(`take:${chem}`))).toEqual([false, true]);
  });

  test('the refusal gives the cost and the sum', () => {
    const game = bareTable(atCache).play(rummage('ann'), 3, 9);
    expect(game.refusal('take:jet')).toBe('rummage: It costs 15, and the dice add up to 12');
  });

  test('it is no Test, so Luck and Lucky Break do nothing', () => {
    const game = bareTable({ ...atCache, attackers: { ann: { at: [11, 12], L: 3 } }, ploys: [2, 0] });
    expect(game.play(rummage('ann'), 1, 9).refusal('lucky-break')).toBe('referee: That is not on offer now');
  });

  test.each([
    [10, 2],
    [2, 10],
  ])('on %d and %d the token becomes Radiation, and the find is kept', (...faces) => {
    const game = bareTable(atCache).play(rummage('ann'), faces).play('take:salvage');
    expect([game.pieces['search-1'].kind, game.at('search-1')]).toEqual(['radiation', CACHE]);
    expect(game.state.stashes[ATTACKER].caps).toBe(10);
    expect(game.finishRound().finishRound().refusal(rummage('ann'))).toBe(
      'referee: That is not on offer now',
    );
  });
});

describe('Radiation', () => {
  function injuries(dan, radiation, damage) {
    const game = bareTable({
      attackers: { ann: [2, 12] },
      defenders: { dan: { health: 3, ...dan } },
      radiation,
    });
    return game.play(fire('ann', 'dan'), hits(damage, 3)).pieces.dan.injuries;
  }

  test.each(around(3))('a model %s has 1 less Endurance, or not', (_, gap, within) => {
    expect(injuries({ at: westOfToken(CACHE, gap) }, [CACHE], 3)).toBe(within ? 1 : 0);
  });

  test('Endurance never falls below 1', () => {
    expect(injuries({ at: CACHE, E: 1 }, [CACHE], 1)).toBe(1);
  });

  test('two tokens are no worse than one', () => {
    expect(injuries({ at: CACHE }, [CACHE, [13, 12]], 2)).toBe(0);
  });
});

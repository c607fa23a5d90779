import { describe, expect, test } from 'vitest';
import { ATTACKER, around, DEFENDER, low, newGame, place, STEP, TOKEN, tall } from '../testing/index.ts';

const scenarios = {
  'Cattle Drive': (spec) => newGame('cattle-drive', spec, 1, 2).play('zone:west'),
  'Trapped!': (spec) => newGame('trapped', spec),
};
const cattle = scenarios['Cattle Drive'];

describe.each(Object.entries(scenarios))('in %s', (_, start) => {
  test('five are placed in turn, the Defender first', () => {
    const game = start();
    const seats = [];
    while (game.allows('place-for-me') && game.decision.prompt.includes('Search Token')) {
      seats.push(game.awaited);
      game.play('place-for-me');
    }
    expect(seats).toEqual([DEFENDER, ATTACKER, DEFENDER, ATTACKER, DEFENDER]);
  });

  test.each(around(4))('one %s of another', (_, gap, within) => {
    const game = start().play(place([11, 3]));
    expect(game.refusal(place([11, 4 + gap]))).toBe(
      within ? 'search-tokens: 4″ away, but a Search Token may not be within 4″ of another' : undefined,
    );
  });

  test('it stays on the table and out of tall terrain, but may lie in low', () => {
    const game = start({ terrain: [tall([10, 8], [12, 10]), low([10, 14], [12, 16])] });
    expect(game.refusal(place([11, TOKEN - STEP]))).toMatch(/^bases:/);
    expect(game.refusal(place([11, 9]))).toMatch(/^terrain:/);
    expect([game.allows(place([11, TOKEN])), game.allows(place([11, 15]))]).toEqual([true, true]);
  });
});

test.each(around(4))('in Cattle Drive, one %s of either Setup Area', (_, gap, within) => {
  const verdicts = [6.5 + gap, 29.5 - gap].map((x) => cattle().allows(place([x, 8])));
  expect(verdicts).toEqual([!within, !within]);
});

test('in Cattle Drive, herds do not restrict them', () => {
  expect(
    cattle()
      .play(place([18, 12]))
      .at('search-1'),
  ).toEqual([18, 12]);
});

test.each(around(2))('in Trapped!, one %s of any Setup Area', (_, gap, within) => {
  const verdicts = [6.5 + gap, 14.5 - gap, 21.5 + gap, 29.5 - gap].map((x) =>
    newGame('trapped').allows(place([x, 9])),
  );
  expect(verdicts).toEqual(Array(4).fill(!within));
});

test.each(around(1))('in Trapped!, one %s of supplies', (_, gap, within) => {
  expect(newGame('trapped').allows(place([12, 7 + gap]))).toBe(!within);
});

describe('when there is no room', () => {
  // A token in the very middle of the table is 11.5″ from both Setup Areas.
  const spaced = (fromSetupAreas) => cattle({ params: { 'search-tokens': { fromSetupAreas } } });

  test('the spacing shrinks 1″ at a time until there is, and the log says so', () => {
    const game = spaced(13);
    expect(game.log).toContain('There is no room for a Search Token, so its spacing shrinks by 2″');
    expect([game.allows(place([17.5, 8])), game.allows(place([17.5 + STEP, 8]))]).toEqual([false, true]);
  });

  test('it does not shrink while the thinnest strip is left', () => {
    const game = spaced(11.499);
    expect(game.log.join()).not.toContain('shrinks');
    expect(game.play('place-for-me').at('search-1')[0]).toBe(18);
  });

  test('it shrinks for tokens that have crowded each other out', () => {
    const game = cattle({ params: { 'search-tokens': { apart: 15 } } }).play(place([18, 12]));
    expect(game.log).toContain('There is no room for a Search Token, so its spacing shrinks by 2″');
  });
});

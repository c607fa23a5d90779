import { describe, expect, test } from 'vitest';
import {
  ATTACKER,
  around,
  building,
  CAMP,
  DEFENDER,
  dead,
  flip,
  ghostCreek,
  newGame,
  profile,
  RANCH,
  TOWN,
} from '../testing/index.ts';

const [X, Y] = TOWN.bank;
const [WEST, EAST] = [
  [X - 1, Y],
  [X + 1, Y],
];

/** Plays through any pauses to the next turn, with no blow landing. */
function holderOfBank(spec) {
  const game = ghostCreek(spec);
  while (game.decision.pause) game.goOn(game.state.phase === 'Brawl' ? dead(0, 4) : []);
  return game.state.control.bank;
}

test('the defender begins in control of all but the attacker’s Home', () => {
  const { state, score } = newGame('ghost-creek', [[profile('Ann')], []]);
  expect(Object.keys(state.control).filter((id) => state.control[id] === ATTACKER)).toEqual([CAMP]);
  expect(score).toEqual([3, 17]);
});

describe('a Deed', () => {
  test.each([
    [3, 2, [], ATTACKER],
    [2, 2, [], DEFENDER],
    [2, 2, ['bank'], ATTACKER],
    [1, 2, ['bank'], DEFENDER],
  ])('goes to the greater Influence, or stays: %d against %d', (ours, theirs, taken, holder) => {
    const units = {
      attackers: { ann: { at: WEST, influence: ours } },
      defenders: { dan: { at: EAST, influence: theirs } },
    };
    expect(holderOfBank({ ...units, taken })).toBe(holder);
  });

  test('counts the Influence of all the units in it', () => {
    const attackers = { ann: [X - 1.9, Y], abe: TOWN.bank };
    expect(holderOfBank({ attackers, defenders: { dan: [X + 1.9, Y] } })).toBe(ATTACKER);
  });

  test.each(around(2))('counts a unit by its centre: %s from the middle', (_, far, within) => {
    expect(holderOfBank({ attackers: { ann: [X + far, Y] } })).toBe(within ? ATTACKER : DEFENDER);
  });

  test('counts a pinning unit, but not a pinned one', () => {
    const units = {
      attackers: { ann: { at: WEST, pins: 'dan' } },
      defenders: { dan: { at: TOWN.bank, influence: 3 } },
    };
    expect(holderOfBank(units)).toBe(ATTACKER);
  });

  test('stays taken when it is left empty', () => {
    expect(holderOfBank({ attackers: { ann: [3, 25] }, taken: ['bank'] })).toBe(ATTACKER);
  });

  test('that favours an outfit gives each of its units 1 more', () => {
    const spec = (influence) => ({
      attackers: { ann: { at: WEST, influence } },
      defenders: { dan: EAST },
      deeds: [building('bank', TOWN.bank, 'defenders')],
    });
    expect([2, 3].map((influence) => holderOfBank(spec(influence)))).toEqual([DEFENDER, ATTACKER]);
  });
});

describe('boomtown', () => {
  const entering = (taken, at) => ghostCreek({ taken, attackers: { ann: at } }).goOn();

  test('Homes and Buildings are worth 3 and Terrain 1, so 14 is not enough', () => {
    const game = entering([CAMP, RANCH, 'bank', 'saloon', 'corral'], TOWN.flat);
    expect([game.score, game.state.result]).toEqual([[14, 6], null]);
  });

  test('15 of the 20 wins', () => {
    const game = entering([CAMP, 'bank', 'saloon', 'hotel'], TOWN.chapel);
    expect([game.score, game.state.result.winner]).toEqual([[15, 5], ATTACKER]);
  });

  test('it is checked after Control, even on the last turn', () => {
    const ann = { at: [18.5, 9.6], card: 'K' };
    const game = ghostCreek({ turn: 20, taken: [CAMP, 'bank', 'saloon', 'hotel'], attackers: { ann } });
    expect(game.play(flip([18.5, 11.35])).state.result).toBeNull();
    expect(game.goOn().state.result.winner).toBe(ATTACKER);
  });

  test('a Deed lost in the same phase counts against it', () => {
    const taken = [CAMP, 'bank', 'saloon', 'hotel'];
    const game = ghostCreek({ taken, attackers: { ann: TOWN.chapel }, defenders: { dan: TOWN.bank } }).goOn();
    expect([game.score, game.state.result]).toEqual([[12, 8], null]);
  });

  test('the outlook says how Control would fall now', () => {
    const { lines, claims } = ghostCreek({ attackers: { ann: { at: TOWN.bank, card: 'K' } } }).scorePreview;
    expect(lines[0].text).toBe('hold 6 of the 15 Victory Points that they need');
    expect(claims.filter(({ label }) => label === '3 VP · taking')).toHaveLength(1);
  });
});

import { describe, expect, test } from 'vitest';
import { ATTACKER, DEFENDER, dead, ghostCreek, ravensReturn, TOWN } from './testing/index.ts';

describe.each([
  ['Ghost Creek', ghostCreek, 20],
  ['Raven’s Return', ravensReturn, 7],
])('in %s', (_, scenario, last) => {
  const lastUnitFalls = (reserves) =>
    scenario({
      attackers: { ann: { at: [3, 8], damage: 2 }, ...reserves },
      defenders: { dan: { at: [4, 8], pins: 'ann' } },
    }).goOn(dead(1, 4));

  test('the attacker loses with no unit in play and none that it can recruit', () => {
    const game = lastUnitFalls({ wagon: { cost: 11 } });
    expect(game.state.result).toMatchObject({
      winner: DEFENDER,
      reason: expect.stringMatching('no unit in play'),
    });
  });

  test('it plays on while it can still recruit one', () => {
    expect(lastUnitFalls({ reserve: { cost: 10 } }).prompt).toBe('Recruit: 10 points to spend');
  });

  test(`it loses when turn ${last} ends, and not before`, () => {
    const endOf = (turn) =>
      scenario({ turn, attackers: { ann: { at: [3, 8], card: 'A' } } }).play('wait').state;
    expect(endOf(last - 1)).toMatchObject({ turn: last, result: null });
    expect(endOf(last)).toMatchObject({ turn: last, result: { winner: DEFENDER } });
  });

  test('it may concede', () => {
    expect(scenario({ attackers: { ann: [3, 8] } }).concede(ATTACKER).state.result.winner).toBe(DEFENDER);
  });
});

test('an attacker with no unit in play loses when the defence takes its Home', () => {
  const game = ghostCreek({ attackers: { reserve: {} }, defenders: { dan: TOWN.camp } });
  expect(game.state.result).toBeNull();
  expect(game.goOn().state.result.winner).toBe(DEFENDER);
});

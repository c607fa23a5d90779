import { describe, expect, test } from 'vitest';
import { standOffWarning } from './stand-off.ts';
import { ATTACKER, DEFENDER, dead, ghostCreek, hits, ravensReturn, shoot, TOWN } from './testing/index.ts';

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

  const endOf = (turn, state) =>
    scenario({ turn, state, attackers: { ann: { at: [3, 8], card: 'A' } } }).play('wait');

  test.each([last, 100])('there is no turn limit: it plays on after turn %d', (turn) => {
    const { state } = endOf(turn, { progressTurn: turn - 1 });
    expect(state).toMatchObject({ stage: `Turn ${turn + 1} · Deal`, result: null });
  });

  test('a game that has a limit is lost when that turn ends, however quiet it has been', () => {
    expect(endOf(last - 1, { turns: last }).state).toMatchObject({ turn: last, result: null });
    expect(endOf(last, { turns: last }).state).toMatchObject({ turn: last, result: { winner: DEFENDER } });
  });

  test('ten quiet turns running are a loss, with a warning from the fifth', () => {
    const afterQuiet = (turns) => endOf(3 + turns, { progressTurn: 3 });
    expect(standOffWarning(afterQuiet(4).state)).toBeNull();
    expect(afterQuiet(5).log).toContain('The attack has stalled for 5 turns');
    expect(afterQuiet(9).decision.hint).toMatch(
      /^The attack is lost if no unit falls and .* for 1 more turn\.$/,
    );
    expect(afterQuiet(10).state.result).toMatchObject({
      winner: DEFENDER,
      reason: 'The attack stalled for 10 turns running.',
    });
  });

  test('it may concede', () => {
    expect(scenario({ attackers: { ann: [3, 8] } }).concede(ATTACKER).state.result.winner).toBe(DEFENDER);
  });
});

describe('in the tenth turn of a stand-off', () => {
  const tenth = { turn: 10, state: { quietTurns: 9 } };
  const firing = (bullets) =>
    ghostCreek({ ...tenth, attackers: { ann: { at: [3, 8], card: 'K' } }, defenders: { dan: [9, 8] } }).play(
      shoot('dan'),
      hits(bullets, 3),
    );

  test.each([
    ['a unit that falls', () => firing(3)],
    ['a Deed that changes hands', () => ghostCreek({ ...tenth, attackers: { ann: TOWN.bank } }).goOn()],
    [
      'damage to Raven',
      () => ravensReturn({ ...tenth, attackers: { ann: [3, 8] }, markers: { east: 1 } }).goOn(),
    ],
  ])('%s starts the count again', (_, play) => {
    expect(play().state).toMatchObject({ turn: 11, quietTurns: 0, result: null });
  });

  test('a wound does not', () => {
    expect(firing(2).state.result.winner).toBe(DEFENDER);
  });
});

test('an attacker with no unit in play loses when the defence takes its Home', () => {
  const game = ghostCreek({ attackers: { reserve: {} }, defenders: { dan: TOWN.camp } });
  expect(game.state.result).toBeNull();
  expect(game.goOn().state.result.winner).toBe(DEFENDER);
});

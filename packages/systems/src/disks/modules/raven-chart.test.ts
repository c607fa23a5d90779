import { describe, expect, test } from 'vitest';
import { dead, flip, HAUNT, ravensReturn } from '../testing/index.ts';

/** Within 12″ and in his sight, but too far for anything that he summons to reach at once. */
const ann = { at: [25.5, 25.5], card: 'A' };
const stacks = {
  low1: { cost: 3 },
  low2: { cost: 6 },
  mid1: { cost: 7 },
  mid2: { cost: 8 },
  high: { cost: 9 },
};
const dan = { at: [22, 14], card: 'A' };

const dealt = (card, attackers, defenders = {}, spec = {}) =>
  ravensReturn({ raven: { card }, attackers, defenders, ...spec });

/** The row that he followed, the spells that are on the table, and whatever has come to it. */
function outcome(game, ...faces) {
  const before = game.onTable();
  const ids = game.goOn(...faces).onTable();
  const spells = ids.flatMap((id) => game.pieces[id].spells.map((spell) => `${spell} on ${id}`));
  return [game.state.rowFollowed, ...spells, ...ids.filter((id) => !before.includes(id))];
}

const ticks = (count) => Array.from({ length: count }, (_, index) => `prairie-tick-${index + 1}`);

test.each([
  ['K', ['back-to-nature on ann'], dead(0, 3)],
  ['Q', ['spirit-of-wolf on dan'], []],
  ['J', ['spirit-warrior on dan'], []],
  ['10', ['shadow-man on dan'], []],
  ['9', ['curse on ann'], dead(0, 3)],
  ['8', ['low1', 'low2'], [1]],
  ['7', ['mid1', 'mid2'], [1]],
  ['6', ['high'], []],
  ['5', ['whirlwind-1'], []],
  ['4', ['whirlwind-1', 'whirlwind-2'], []],
  ['3', ticks(3), []],
  ['2', ticks(4), []],
  ['A', [], dead(0, 4)],
])('row %s: %j', (card, effects, faces) => {
  const game = dealt(card, { ann }, { dan, ...stacks });
  expect(outcome(game, faces)).toEqual([card, ...effects]);
  expect(game.log[0]).toMatch(`Raven follows row ${card}: `);
});

describe('a row that cannot happen passes to the next one down', () => {
  const { low1, mid1, high } = stacks;
  /** Somebody who has yet to act, out of his reach, keeps the turn from ending. */
  const far = { at: [2, 2], card: 'A' };

  test.each([
    ['K', 'Q', 'every attacker in reach has booted', { ann: ann.at }, { dan }],
    ['K', 'Q', 'no attacker in reach has a gun', { ann: { ...ann, shootin: null } }, { dan }],
    ['Q', 'J', 'every spirit has moved', {}, { dan: dan.at }],
    [
      'Q',
      'J',
      'the only spirit is in the Graveyard, where Pace is no use',
      {},
      { dan: { ...dan, at: HAUNT.graveyard } },
    ],
    ['J', '9', 'there is only a Whirlwind', { ann }, { dan: { ...dan, kind: 'whirlwind' } }],
    ['10', '9', 'there is no spirit', { ann }, {}],
    ['9', '8', 'no attacker is in reach', {}, { low1 }],
    ['8', '7', 'no unit costs 6 or less', {}, { mid1, high }],
    ['7', '6', 'no unit costs 7 or 8', {}, { low1, high }],
    ['6', '5', 'no unit costs 9 or more', {}, { low1, mid1 }],
    ['K', '5', 'he is alone', {}, {}],
  ])('%s to %s, when %s', (card, row, _, attackers, defenders) => {
    const game = dealt(card, { far, ...attackers }, defenders).goOn(row === '9' ? dead(0, 3) : []);
    expect(game.state.rowFollowed).toBe(row);
    expect(game.events[0].detail).toMatch(`passed over ${card}: `);
  });

  test('8, 7 and 6 to 5, when the Graveyard is full', () => {
    const big = (x) => ({ at: [x, 10], large: true });
    expect(outcome(dealt('8', { far }, { ...stacks, big1: big(16.75), big2: big(19.25) }))).toEqual([
      '5',
      'whirlwind-1',
    ]);
  });

  /** A grid of spirits round him, as far as anything that he summons could go. */
  function hemmedIn(spacing) {
    const steps = [-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => 18 + step * spacing);
    const spots = steps.flatMap((x) => steps.map((y) => [x, y])).filter(([x, y]) => x !== 18 || y !== 18);
    return Object.fromEntries(spots.map((at, index) => [`spirit${index}`, at]));
  }

  test.each(['5', '4'])('%s to 3, when only a Tick has room to get off him', (card) => {
    expect(dealt(card, { far }, hemmedIn(2.2)).goOn().state.rowFollowed).toBe('3');
  });

  test.each(['3', '2'])('%s to Lightning, when not even a Tick has', (card) => {
    expect(dealt(card, { far }, hemmedIn(1.8)).goOn(dead(0, 4)).state.rowFollowed).toBe('A');
  });

  test('Lightning with no target does nothing, and does not go back to the top', () => {
    expect(outcome(dealt('A', { ann: { ...ann, at: HAUNT.camp } }, { dan, ...stacks }))).toEqual(['A']);
  });
});

describe('Lightning', () => {
  test('is foreseen in a move, while Raven holds the Ace', () => {
    const notes = (card, to) =>
      ravensReturn({ attackers: { ann: { at: [23.75, 18], card: 'K' } }, raven: { card } }).forecast(
        flip([to, 18]),
      ).notes;
    expect(notes('A', 22)).toEqual(['Raven’s Lightning will strike it here']);
    expect(notes('A', 25.5)).toContain('Safe from the Lightning');
    expect(notes('2', 22)).toEqual([]);
  });

  test('is Jolt 4 on every attacker in his sight, at any range, before any other Ace', () => {
    const attackers = { ann: { ...ann, initiative: 9, vitality: 13 }, abe: [34, 34] };
    const game = dealt('A', attackers, { dan }).goOn(dead(4), dead(1, 4));
    expect([game.damage('ann', 'abe', 'dan'), game.state.acting]).toEqual([[12, 3, 0], 'ann']);
  });

  test.each([
    ['in soft cover', HAUNT.west, true],
    ['in front of hard cover', [24, 18], true],
    ['in hard cover', HAUNT.east, false],
    ['behind hard cover', [32, 18], false],
    ['in its Home', HAUNT.camp, false],
    ['in the Graveyard', HAUNT.graveyard, false],
    ['behind the Graveyard', [18, 5], false],
  ])('on an attacker %s', (_, at, isStruck) => {
    const game = dealt('A', { ann: { ...ann, at } }).goOn(isStruck ? dead(1, 4) : []);
    expect(game.damage('ann')).toEqual([isStruck ? 3 : 0]);
  });

  test('strikes an attacker in a brawl, and not its enemy', () => {
    const game = dealt(
      'A',
      { ann: { ...ann, vitality: 9 } },
      { dan: { at: [26.5, 25.5], pins: 'ann' } },
    ).goOn(dead(2, 4));
    expect(game.damage('ann', 'dan')).toEqual([6, 0]);
  });
});

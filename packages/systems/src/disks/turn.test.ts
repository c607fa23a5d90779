import { describe, expect, test } from 'vitest';
import { ATTACKER, DEFENDER, dead, ghostCreek, openGround, ravensReturn, TOWN } from './testing/index.ts';

/** Who is asked to act, in order, when every unit waits. */
function order(game) {
  const acted = [];
  for (; game.state.phase === 'Action'; game.play(game.decision.fallback)) acted.push(game.state.acting);
  return acted;
}

const ann = (more) => ({ at: [3, 25], ...more });
const dan = (more) => ({ at: TOWN.ranch, ...more });

describe('the order of play', () => {
  test('Kings act first, then on down to the 2s, and Aces last', () => {
    const attackers = {
      ace: { at: [3, 25], card: 'A', initiative: 9 },
      two: { at: [6, 25], card: '2' },
      ten: { at: [9, 25], card: '10' },
      king: { at: [12, 25], card: 'K', initiative: 0 },
    };
    const game = openGround({ attackers, defenders: { jack: dan({ card: 'J' }) } });
    expect(order(game)).toEqual(['king', 'jack', 'ten', 'two', 'ace']);
  });

  test.each([
    [4, ['dan', 'ann']],
    [3, ['ann', 'dan']],
    [2, ['ann', 'dan']],
  ])('equal cards go by Initiative, 3 against %d, and then to the attacker', (initiative, expected) => {
    const game = openGround({
      attackers: { ann: ann({ card: '7' }) },
      defenders: { dan: dan({ card: '7', initiative }) },
    });
    expect(order(game)).toEqual(expected);
  });

  test('Raven wins every tie, but no more', () => {
    const attackers = { ann: ann({ card: '7', initiative: 9 }) };
    const first = (card) => ravensReturn({ attackers, raven: { card } }).state.acting;
    expect(['7', '6'].map(first)).toEqual(['raven', 'ann']);
  });

  test('a unit with no card does not act', () => {
    const game = openGround({
      attackers: { ann: ann({ card: 'K' }) },
      defenders: { dan: dan({ booted: false }) },
    });
    expect(order(game)).toEqual(['ann']);
  });

  test('a pinned or pinning unit cannot boot', () => {
    const game = openGround({
      attackers: { ann: ann({ card: 'K', pins: 'dan' }), abe: { at: [9, 25], card: '2' } },
      defenders: { dan: { at: [4, 25], card: 'Q' } },
    });
    expect(order(game)).toEqual(['abe']);
  });
});

test('a turn is Deal, Action, Brawl, Control and Recruit, and the next begins with no cards', () => {
  const game = ghostCreek({
    dealing: true,
    attackers: { ann: { at: TOWN.bank, card: '2' }, abe: { at: [3, 25], pins: 'dan' }, reserve: {} },
    defenders: { dan: [4, 25] },
  });
  const commands = [['lay:ann:K'], ['deal', 1], ['wait'], ['go-on', dead(0, 4)], ['go-on'], ['done']];
  expect(commands.map((command) => game.play(...command).state.stage)).toEqual([
    ...['Deal', 'Action', 'Brawl', 'Control', 'Recruit'].map((phase) => `Turn 1 · ${phase}`),
    'Turn 2 · Deal',
  ]);
  expect(game.pieces.ann).toMatchObject({ card: null, booted: false });
});

test('the table pauses before each defender acts', () => {
  const game = openGround({ attackers: { ann: ann() }, defenders: { dan: dan({ card: 'J' }) } });
  expect(game.decision).toMatchObject({ seat: DEFENDER, pause: true, prompt: 'Dan acts on a Jack' });
  expect(openGround({ attackers: { ann: ann({ card: 'J' }) } }).decision).toMatchObject({ seat: ATTACKER });
});

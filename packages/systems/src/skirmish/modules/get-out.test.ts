import { describe, expect, test } from 'vitest';
import {
  ATTACKER,
  BASE,
  backOff,
  carry,
  DEFENDER,
  eastOf,
  follow,
  move,
  STEP,
  TOKEN,
  trapped,
} from '../testing/index.ts';

const WEST_EDGE = [BASE, 12];
const OUT = 'get-out:supplies-1';

function nearEdge({ defenders = {}, ...spec } = {}) {
  return trapped({
    supplies: [[5, 12]],
    defenders: { dan: [4, 12], dot: [18, 2], ...defenders },
    first: 'defender',
    ...spec,
  });
}

const atEdge = (spec) => nearEdge(spec).play(carry('dan', 'supplies-1', WEST_EDGE));

describe('Get Out of Here!', () => {
  test('a Defender that carries supplies to a short edge leaves with them, for 3 points', () => {
    const game = atEdge().play(OUT);
    expect([game.at('dan'), game.at('supplies-1'), game.pieces.dan.fate]).toEqual([null, null, 'got-out']);
    expect([game.score, game.awaited]).toEqual([[0, 3], ATTACKER]);
  });

  test('the other short edge will do, and a long edge will not', () => {
    const east = nearEdge({ supplies: [[31, 12]], defenders: { dan: [32, 12] } });
    const north = nearEdge({ supplies: [[3, 4]], defenders: { dan: [3, 3] } });
    expect(east.play(carry('dan', 'supplies-1', [36 - BASE, 12])).allows(OUT)).toBe(true);
    expect(north.play(carry('dan', 'supplies-1', [3, BASE])).refusal(OUT)).toBe(
      'referee: That is not on offer now',
    );
  });

  test.each([
    [5, true],
    [6, false],
  ])('%d hundredths of a millimetre is touching the edge, or the token: %s', (steps, touches) => {
    const gap = steps * STEP;
    expect(
      nearEdge()
        .play(carry('dan', 'supplies-1', [BASE + gap, 12]))
        .allows(OUT),
    ).toBe(touches);
    const waiting = nearEdge({ supplies: [[BASE, 12 + BASE + TOKEN + gap]] });
    expect(waiting.play(move('dan', WEST_EDGE)).allows(OUT)).toBe(touches);
  });

  test('it may stay, and leave after a later move', () => {
    const game = atEdge().play('stay').play('end-turn').play('pass');
    expect([game.score, game.allows(OUT)]).toEqual([[0, 0], false]);
    expect(game.play(move('dan')).play(OUT).score).toEqual([0, 3]);
  });

  test('it takes one token of those that it touches', () => {
    const game = atEdge({
      supplies: [
        [5, 12],
        [BASE, 13],
      ],
    });
    expect(game.choices).toEqual([OUT, 'get-out:supplies-2', 'stay']);
    expect([game.play('get-out:supplies-2').score, game.at('supplies-1')]).toEqual([
      [0, 3],
      [1.68, 12],
    ]);
  });

  test('a move under Movement Orders counts, and so does Backing Off', () => {
    const ordered = nearEdge({ supplies: [[BASE, 13]], defenders: { dot: [4, 10] } });
    expect(ordered.play(move('dot')).play(follow('dan', WEST_EDGE)).allows(OUT)).toBe(true);
    const engaged = nearEdge({
      supplies: [[BASE, 13]],
      defenders: { dan: [2, 12] },
      attackers: { ann: eastOf([2, 12]) },
    });
    expect(engaged.play(backOff('dan', WEST_EDGE)).allows(OUT)).toBe(true);
  });

  test('leaving Confuses nobody, and its Movement Orders stand', () => {
    const game = atEdge({ defenders: { dot: [2, 14] } }).play(OUT);
    expect(game.choices).toEqual(['movement-orders:dot', 'end-turn']);
  });

  test('an Attacker may not', () => {
    const game = trapped({ supplies: [[5, 12]], attackers: { ann: [4, 12] } });
    expect(game.play(carry('ann', 'supplies-1', WEST_EDGE)).refusal(OUT)).toBe(
      'referee: That is not on offer now',
    );
  });

  test('without a token it may not leave, unless a parameter lets it go for nothing', () => {
    expect(nearEdge().play(move('dan', WEST_EDGE)).refusal('get-out')).toBe(
      'referee: That is not on offer now',
    );
    const game = nearEdge({ params: { 'get-out': { needsSupplies: false } } });
    game.play(move('dan', WEST_EDGE)).play('get-out');
    expect([game.pieces.dan.fate, game.score]).toEqual(['got-out', [0, 0]]);
  });

  test('the game ends at once when the last Defender leaves, with its points counted', () => {
    const game = trapped({ supplies: [[5, 12]], defenders: { dan: [4, 12] }, first: 'defender' });
    game.play(carry('dan', 'supplies-1', WEST_EDGE)).play(OUT);
    expect(game.state.result).toMatchObject({
      winner: DEFENDER,
      reason: 'No Defender is left on the table.',
    });
  });
});

test('both short edges are signed, and empty hands are told why they cannot leave', () => {
  const game = nearEdge();
  expect(game.scorePreview.marks.filter(({ label }) => label === 'Way out')).toHaveLength(2);
  expect(game.forecast(move('dan', WEST_EDGE)).notes).toContain(
    'It cannot Get Out of Here! without supplies',
  );
});

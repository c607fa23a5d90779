import { describe, expect, test } from 'vitest';
import {
  around,
  BASE,
  backOff,
  bareTable,
  cattleDrive,
  eastOf,
  low,
  move,
  punch,
  STEP,
  southOf,
  tall,
  westOf,
} from './testing/index.ts';

const ANN = [10, 12];
const DAN = [16, 12];
const facing = { attackers: { ann: ANN }, defenders: { dan: DAN } };

describe('bases', () => {
  test.each([
    ['west', [3, 12], (gap) => [BASE + gap, 12]],
    ['east', [33, 12], (gap) => [36 - BASE - gap, 12]],
    ['north', [18, 3], (gap) => [18, BASE + gap]],
    ['south', [18, 21], (gap) => [18, 24 - BASE - gap]],
  ])('a base may touch the %s edge but not cross it', (_, ann, end) => {
    const game = bareTable({ attackers: { ann } });
    const refusals = [STEP, 0, -STEP].map((gap) => game.refusal(move('ann', end(gap))));
    expect(refusals).toEqual([undefined, undefined, 'bases: It must stay on the table']);
  });

  test('a move may not leave the table and come back', () => {
    expect(bareTable({ attackers: { ann: [2, 12] } }).refusal(move('ann', [0, 13], [2, 14]))).toMatch(
      /^bases:/,
    );
  });

  test('a move passes through a friend, and may end touching it but not on it', () => {
    const abe = [13, 12];
    const game = bareTable({ attackers: { ann: ANN, abe } });
    expect(game.allows(move('ann', eastOf(abe)))).toBe(true);
    expect(game.refusal(move('ann', eastOf(abe, -STEP)))).toBe('bases: Its base would overlap Abe');
  });

  test('a move does not pass through an enemy, even to end touching it', () => {
    expect(bareTable(facing).refusal(move('ann', eastOf(DAN)))).toBe('bases: It cannot move through Dan');
  });

  test('tokens block nothing', () => {
    const game = cattleDrive({ attackers: { ann: [14, 12] }, search: [[16, 12]], radiation: [[15, 12]] });
    expect(game.play(move('ann', [18, 12])).at('ann')).toEqual([18, 12]);
  });
});

describe('terrain', () => {
  const corners = [
    [12, 11],
    [13, 13],
  ];

  test('tall terrain blocks a move, which may go round it or up to it', () => {
    const game = bareTable({ attackers: { ann: ANN }, terrain: [tall(...corners)] });
    expect(game.refusal(move('ann', [15, 12]))).toBe('terrain: Blocked by the shack');
    expect(game.allows(move('ann', [11, 11 - BASE], [14, 11 - BASE], [15, 12]))).toBe(true);
    expect(game.refusal(move('ann', [11, 11 - BASE + STEP], [14, 11 - BASE + STEP]))).toMatch(/^terrain:/);
    expect([0, STEP].map((over) => game.allows(move('ann', [12 - BASE + over, 12])))).toEqual([true, false]);
  });

  test('low terrain may be crossed and stood in', () => {
    const game = bareTable({ attackers: { ann: ANN }, terrain: [low(...corners)] });
    expect([12.5, 18].map((x) => game.allows(move('ann', [x, 12])))).toEqual([true, true]);
  });
});

describe('Engaged', () => {
  test.each([
    [0, true],
    [5, true],
    [6, false],
  ])('at %d hundredths of a millimetre it is %s', (steps, engaged) => {
    const game = bareTable({ attackers: { ann: westOf(DAN, steps * STEP) }, defenders: { dan: DAN } });
    expect(game.allows(punch('ann', 'dan'))).toBe(engaged);
  });

  test('an Engaged model may only Brawl or Back Off', () => {
    const ann = { at: westOf(DAN), harm: 1 };
    const game = bareTable({ attackers: { ann }, defenders: { dan: DAN }, search: [[14, 12]] });
    expect(game.choices).toEqual(['brawl:ann:Fists', 'back-off:ann', 'pass', 'retreat']);
    expect(game.refusal(move('ann'))).toBe('engaged: Get Moving is for models that are Unengaged');
  });

  test('an Unengaged model may do neither, though it touches a friend', () => {
    const game = bareTable({ attackers: { ann: ANN, abe: eastOf(ANN) } });
    expect(game.refusal(backOff('ann'))).toBe('engaged: Back Off is for models that are Engaged');
    expect(game.refusal(punch('ann', 'abe'))).toBe('engaged: Brawl is for models that are Engaged');
  });
});

describe('keeping away', () => {
  test.each(around(1))('ending %s of an Unengaged enemy', (_, gap, within) => {
    expect(bareTable(facing).allows(move('ann', westOf(DAN, gap)))).toBe(!within);
  });

  test.each(around(1))('passing %s of an Unengaged enemy', (_, gap, within) => {
    const [, y] = southOf(DAN, gap);
    expect(bareTable(facing).allows(move('ann', [12, y], [19, y]))).toBe(!within);
  });

  test('the refusal gives the distance', () => {
    expect(bareTable(facing).refusal(move('ann', westOf(DAN, 0.5)))).toBe(
      'keep-away: 0.5″ away, but it must touch Dan or stay more than 1″ off',
    );
  });

  test('a move that ends Engaged with the enemy may come near it', () => {
    expect(bareTable(facing).play(move('ann', westOf(DAN))).log).toContain('Ann engages Dan');
  });

  test('engaging one enemy is no excuse for coming near another', () => {
    const game = bareTable({ ...facing, defenders: { dan: DAN, dot: southOf(DAN) } });
    expect(game.refusal(move('ann', westOf(DAN)))).toMatch(/^keep-away: .* touch Dot/);
  });

  test('an enemy that is already Engaged may be approached', () => {
    const game = bareTable({ ...facing, attackers: { ann: ANN, abe: eastOf(DAN) } });
    expect(game.allows(move('ann', westOf(DAN, 0.5)))).toBe(true);
  });

  test('a model that starts within 1″ may stay, leave or engage, but not creep nearer', () => {
    const game = bareTable({ attackers: { ann: westOf(DAN, 0.5) }, defenders: { dan: DAN } });
    expect([0.5, 0.7, 3, 0].map((gap) => game.allows(move('ann', westOf(DAN, gap))))).toEqual([
      true,
      true,
      true,
      true,
    ]);
    expect(game.refusal(move('ann', westOf(DAN, 0.5 - STEP)))).toBe(
      'keep-away: 0.49″ away, but it may go no nearer to Dan without touching it',
    );
  });
});

import { describe, expect, test } from 'vitest';
import {
  around,
  bareTable,
  DEFENDER,
  fire,
  follow,
  hits,
  move,
  northOf,
  STEP,
  westOf,
} from '../testing/index.ts';

const ANN = [10, 12];

describe('Get Moving', () => {
  test.each(around(8))('a move %s costs 1 Fatigue, or 2 to Hurry', (_, far, within) => {
    const game = bareTable({ attackers: { ann: ANN } }).play(move('ann', [10 + far, 12]));
    expect([game.pieces.ann.fatigue, game.applied.includes('hurry')]).toEqual(
      within ? [1, false] : [2, true],
    );
  });

  test.each(around(12))('a Hurry %s', (_, far, within) => {
    const refusal = bareTable({ attackers: { ann: ANN } }).refusal(move('ann', [10 + far, 12]));
    expect(refusal).toBe(within ? undefined : 'hurry: 12.01″, but Hurry allows 12″');
  });

  test.each(around(8))('a model with 1 Fatigue cannot Hurry: %s', (_, far, within) => {
    const game = bareTable({ attackers: { ann: { at: ANN, fatigue: 1 } } });
    expect(game.refusal(move('ann', [10 + far, 12]))).toBe(
      within ? undefined : 'get-moving: 8.01″, but Get Moving allows 8″',
    );
  });

  test('every leg counts', () => {
    const game = bareTable({ attackers: { ann: ANN } }).play(move('ann', [13, 16], [13, 12]));
    expect([game.at('ann'), game.log]).toEqual([[13, 12], ['Ann hurries 9″']]);
  });

  test('it may go no distance at all', () => {
    const game = bareTable({ attackers: { ann: ANN } }).play(move('ann'));
    expect([game.at('ann'), game.pieces.ann.fatigue]).toEqual([ANN, 1]);
  });
});

describe('Movement Orders', () => {
  const squad = { attackers: { ann: ANN, abe: [10, 14], amy: [10, 10] } };

  test.each(around(3))('with Charisma 3, a friend %s of where the move began', (_, gap, within) => {
    const game = bareTable({ attackers: { ann: { at: ANN, C: 3 }, abe: { at: westOf(ANN, gap), C: 9 } } });
    expect(game.play(move('ann', [18, 12])).allows(follow('abe'))).toBe(within);
  });

  test('a friend that is near only where the move ends has no orders', () => {
    const game = bareTable({ attackers: { ann: ANN, abe: [18, 14] } });
    expect(game.play(move('ann', [18, 12])).refusal(follow('abe'))).toBe('referee: That is not on offer now');
  });

  test('each friend may move once for 1 Fatigue, or Hurry for 2', () => {
    const game = bareTable(squad)
      .play(move('ann'))
      .play(follow('abe', [18, 14]))
      .play(follow('amy', [22, 10]));
    expect(['ann', 'abe', 'amy'].map((id) => game.pieces[id].fatigue)).toEqual([1, 1, 2]);
    expect([game.at('abe'), game.at('amy'), game.allows(follow('abe'))]).toEqual([[18, 14], [22, 10], false]);
  });

  test('a friend with 1 Fatigue follows but cannot Hurry', () => {
    const game = bareTable({ attackers: { ann: ANN, abe: { at: [10, 14], fatigue: 1 } } }).play(move('ann'));
    expect([8, 8 + STEP].map((far) => game.allows(follow('abe', [10 + far, 14])))).toEqual([true, false]);
  });

  test('Exhausted and Engaged friends do not follow', () => {
    const attackers = { ...squad.attackers, abe: { at: [10, 14], fatigue: 2 } };
    const game = bareTable({ attackers, defenders: { dan: northOf([10, 10]) } }).play(move('ann'));
    expect([game.allows(follow('abe')), game.allows(follow('amy'))]).toEqual([false, false]);
  });

  test('they stand though the acting model has Hurried, and may be declined', () => {
    const game = bareTable(squad).play(move('ann', [22, 12]));
    expect(game.choices).toEqual(['movement-orders:abe', 'movement-orders:amy', 'end-turn']);
    expect(game.play('end-turn').pieces.abe.fatigue).toBe(0);
  });

  test('a follower gives no orders and makes no Action of its own', () => {
    const game = bareTable({ attackers: { ann: ANN, abe: [10, 16], amy: [10, 20] } });
    expect(game.play(move('ann')).play(follow('abe')).choices).toEqual(['open-fire:ann:gun', 'end-turn']);
  });

  test('they lapse with the second Action', () => {
    const game = bareTable(squad).play(move('ann')).play(fire('ann', 'dan'), hits(0, 2));
    expect(game.awaited).toBe(DEFENDER);
  });
});

import { describe, expect, it } from 'vitest';
import { around, STEP } from '../../testing/measures.ts';
import { move, position, row, split, UNOPPOSED } from '../testing/position.ts';

/** The third model parts from the others, and becomes the unit a2. */
const PART = split('rifles', [
  [0, 0],
  [0, 0],
  [4, 0],
]);
const trio = (changes = {}, rest = {}) =>
  position({ red: { rifles: { at: row([20, 20], 3), ...changes } }, points: UNOPPOSED, ...rest });

describe('a Split', () => {
  it('makes two units, which take their own commands', () => {
    const game = trio().play(PART);
    expect([game.standing('rifles'), game.standing('a2')]).toEqual([[1, 2], [3]]);
    game.play(move('a2', [0, 6]));
    expect([game.at('rifles'), game.at('a2')]).toEqual([
      [21, 20],
      [28, 26],
    ]);
  });

  it.each(around(2))('with its groups %s apart', (_, gap, isOneGroup) => {
    const order = split('rifles', [
      [0, 0],
      [0, 0],
      [gap - 1, 0],
    ]);
    expect(trio().refusedBy(order)).toBe(isOneGroup ? 'split' : undefined);
  });

  it('may not end in three groups', () => {
    expect(
      trio().refusedBy(
        split('rifles', [
          [-4, 0],
          [0, 0],
          [4, 0],
        ]),
      ),
    ).toBe('split');
  });

  it('goes no further than a Move', () => {
    const allowed = (far: number) =>
      trio().allows(
        split('rifles', [
          [0, 0],
          [0, 0],
          [far, 0],
        ]),
      );
    expect([6, 6 + STEP].map(allowed)).toEqual([true, false]);
  });

  it('needs Threat 2, and two models', () => {
    expect(trio({ threat: 1 }).refusal(PART)).toMatch(/Threat 1/);
    expect(trio({ at: [20, 20] }).refusal('split:rifles')).toMatch(/single model/);
  });

  it('leaves both halves its tags, its count of moves and its Defend', () => {
    const game = trio({ tags: ['Shoot'], moves: 1, defending: true }).play(PART);
    const kept = { tags: ['Shoot'], moves: 2, defending: true };
    expect([game.unit('rifles'), game.unit('a2')]).toMatchObject([kept, kept]);
  });

  it('is only a Move if Snap Fire leaves one group', () => {
    const game = trio({}, { blue: { raiders: { at: [12, 20] } }, points: [8, 8] });
    game.play(PART).play('snap-fire:raiders', 1);
    expect(game.pieces.a2).toBeUndefined();
    expect(game.unit('rifles')).toMatchObject({ threat: 2, moves: 1, members: ['rifles-1', 'rifles-2'] });
  });

  it('can be made again and again, down to Threat 1, and each unit has a name of its own', () => {
    const game = trio({ at: row([20, 20], 4), threat: 4 });
    game
      .play(
        split('rifles', [
          [0, 0],
          [0, 0],
          [6, 0],
          [6, 0],
        ]),
      )
      .play('divide:2:0');
    for (const unit of ['rifles', 'a2'])
      game.play(
        split(unit, [
          [0, 0],
          [0, 4],
        ]),
      );
    const units = ['rifles', 'a2', 'a3', 'a4'].map((id) => game.unit(id));
    expect(units.map(({ name, threat }) => `${name} ${threat}`)).toEqual([
      'Rifles 1',
      'Rifles II 1',
      'Rifles III 1',
      'Rifles IV 1',
    ]);
  });
});

describe('dividing', () => {
  it('gives each half at least 1 Threat, as the owner chooses', () => {
    const game = trio({ threat: 4 }).play(PART);
    expect(game.choices.toSorted()).toEqual(['divide:1:0', 'divide:2:0', 'divide:3:0']);
    game.play('divide:3:0');
    expect([game.unit('rifles').threat, game.unit('a2').threat]).toEqual([1, 3]);
  });

  it('shares objectives within each half’s capacity', () => {
    const game = trio({ threat: 3, carrying: ['gem', 'orb'] }).play(PART);
    expect(game.choices.toSorted()).toEqual(['divide:1:0', 'divide:1:1', 'divide:2:1', 'divide:2:2']);
    game.play('divide:2:2');
    expect([game.carried('rifles'), game.carried('a2'), game.score]).toEqual([[], ['gem', 'orb'], [2, 0]]);
  });

  it('leaves halves that carry separately', () => {
    const game = trio({}, { loose: { gem: [20, 26], orb: [28, 26], urn: [29, 26] }, turn: 2 }).play(PART);
    game
      .play(move('rifles', [0, 4]))
      .play(move('a2', [0, 4]))
      .play('pick-up:a2:orb')
      .play('defend:a2');
    expect([game.carried('rifles'), game.carried('a2')]).toEqual([['gem'], ['orb']]);
  });

  it('is followed by one pick-up, for either half', () => {
    const game = trio({}, { loose: { gem: [20, 26], orb: [28, 26] }, turn: 2 });
    game.play(
      split('rifles', [
        [0, 4],
        [0, 4],
        [4, 4],
      ]),
    );
    expect(game.choices).toEqual(['pick-up:rifles:gem', 'pick-up:a2:orb']);
    expect(game.play('pick-up:a2:orb').score).toEqual([1, 0]);
  });

  it('is followed by none, if the unit took one as it activated', () => {
    const game = trio({}, { loose: { gem: [18, 20], orb: [30, 20] }, turn: 2 });
    expect(game.play(PART).play('divide:1:0').score).toEqual([1, 0]);
  });
});

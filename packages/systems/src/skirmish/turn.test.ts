import { describe, expect, test } from 'vitest';
import { ATTACKER, bareTable, DEFENDER, fire, hits, move } from './testing/index.ts';

const crews = { attackers: { ann: [5, 5], abe: [5, 15] }, defenders: { dan: [20, 5], dot: [20, 15] } };

describe('a Turn', () => {
  test.each([
    ['attacker', ATTACKER],
    ['defender', DEFENDER],
  ])('the %s, holding the Initiative Token, goes first', (first, seat) => {
    expect(bareTable({ first }).awaited).toBe(seat);
  });

  test('players alternate', () => {
    const game = bareTable(crews).play(move('ann')).play('end-turn');
    expect(game.awaited).toBe(DEFENDER);
    expect(game.play(move('dan')).play('end-turn').awaited).toBe(ATTACKER);
  });

  test('two Actions cost 2 Fatigue, and end it', () => {
    const game = bareTable(crews).play(move('ann'));
    expect(game.pieces.ann.fatigue).toBe(1);
    game.play(fire('ann', 'dan'), hits(0, 3));
    expect([game.pieces.ann.fatigue, game.awaited]).toEqual([2, DEFENDER]);
  });

  test('the two Actions must differ', () => {
    const game = bareTable(crews).play(move('ann'));
    expect(game.refusal(move('ann'))).toBe('turn: A model’s two Actions must be different');
  });

  test('only one model acts, and the player cannot Pass once it has', () => {
    const game = bareTable(crews).play(move('ann'));
    expect(game.choices).toEqual(['open-fire:ann:gun', 'end-turn']);
  });

  test('it cannot be ended without an Action', () => {
    expect(bareTable(crews).refusal('end-turn')).toBe('referee: That is not on offer now');
  });

  test('a model with 1 Fatigue acts again later, even in the same way, and is then Exhausted', () => {
    const game = bareTable(crews).play(move('ann')).play('end-turn').play('pass').play(move('ann'));
    expect(game.refusal(move('ann'))).toBe('fatigue: Ann is Exhausted');
  });

  test('Fatigue is paid first', () => {
    const game = bareTable({ ...crews, ploys: [1, 0] }).play(fire('ann', 'dan'), hits(0, 3));
    expect([game.choices, game.pieces.ann.fatigue]).toEqual([['lucky-break', 'keep'], 1]);
  });
});

describe('Passing', () => {
  test('it takes the Initiative Token, for the next Round', () => {
    const game = bareTable(crews).play(move('ann')).play('end-turn').play('pass').play('end-round');
    expect([game.state.round, game.state.initiative, game.awaited]).toEqual([2, DEFENDER, DEFENDER]);
  });

  test('the opponent plays on for as long as they like, and their stop is not a Pass', () => {
    const game = bareTable(crews).play('pass');
    game.play(move('dan')).play('end-turn').play(move('dot')).play('end-turn');
    expect([game.state.round, game.awaited, game.allows('pass')]).toEqual([1, DEFENDER, false]);
    expect(game.play('end-round').state.initiative).toBe(ATTACKER);
  });

  test('a crew in which nobody can act must Pass, with or without a Retreat', () => {
    expect(bareTable({ attackers: { ann: { at: [5, 5], fatigue: 2 } } }).choices).toEqual([
      'pass',
      'retreat',
    ]);
  });

  test('the Round ends by itself when the opponent of one who Passed has nobody left to act', () => {
    const game = bareTable().play('pass');
    expect(game.play(move('dan', [25, 23])).state.round).toBe(2);
  });

  test('a crew with no model on the table Passes at once', () => {
    const game = bareTable({
      attackers: { ann: { at: [5, 5], fatigue: 1 }, abe: [5, 15] },
      defenders: { dan: { at: [9, 5], E: 1 } },
    });
    game.play(fire('ann', 'dan'), hits(3));
    expect([game.state.passed, game.awaited]).toEqual([DEFENDER, ATTACKER]);
  });
});

describe('a Round', () => {
  test('its end clears Fatigue, but not Harm or Injuries', () => {
    const game = bareTable({
      attackers: { ann: { at: [5, 5], health: 2, fatigue: 2, harm: 2, injuries: 1 } },
    });
    expect(game.finishRound().pieces.ann).toMatchObject({ fatigue: 0, harm: 2, injuries: 1 });
  });

  test('the third is the last', () => {
    const game = bareTable().finishRound().finishRound();
    expect([game.state.stage, game.state.result]).toEqual(['Round 3 of 3', null]);
    expect(game.finishRound().state.result.reason).toBe('All 3 Rounds were played.');
  });
});

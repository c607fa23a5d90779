import { describe, expect, test } from 'vitest';
import {
  ATTACKER,
  bareTable,
  cattleDrive,
  DEFENDER,
  fire,
  give,
  hits,
  lasso,
  move,
} from './testing/index.ts';

const USED = 'ploys: This Ploy works once a game, and has been used';
const ployTokens = (game) => game.state.stashes.map((stash) => stash.ployTokens);

describe('Teamwork', () => {
  const crews = {
    attackers: { ann: [5, 5], abe: [5, 15] },
    defenders: { dan: [30, 5], dot: [30, 15] },
    ploys: [2, 2],
  };
  const moved = (spec = {}) => bareTable({ ...crews, ...spec }).play(move('ann'));

  test('it ends the Turn and gives another, with another model, and then the opponent plays', () => {
    const game = moved().play('teamwork');
    expect([game.awaited, ployTokens(game)]).toEqual([ATTACKER, [1, 2]]);
    expect(game.refusal(move('ann'))).toBe('teamwork: Teamwork gives the Turn to another model');
    expect(game.play(move('abe')).play('end-turn').awaited).toBe(DEFENDER);
  });

  test('it can be chosen once the last Action has been rolled, in a question that can be silenced', () => {
    const game = moved().play(fire('ann', 'dan'), hits(2));
    expect(game.choices).toEqual(['end-turn', 'teamwork']);
    expect(game.decision).toMatchObject({ standing: { rule: 'turn' }, fallback: { offer: 'end-turn' } });
    expect([game.play('end-turn').awaited, ployTokens(game)]).toEqual([DEFENDER, [2, 2]]);
  });

  test('it is not for the start of a Turn', () => {
    expect(bareTable(crews).refusal('teamwork')).toBe('referee: That is not on offer now');
  });

  test('it works once a game for each crew', () => {
    const game = moved().play('teamwork').play(move('abe'));
    expect(game.refusal('teamwork')).toBe(USED);
    expect(game.play('end-turn').play(move('dan')).allows('teamwork')).toBe(true);
  });

  test('it needs a Ploy Token, another model that can act, and an opponent who is still playing', () => {
    expect(moved({ ploys: [0, 2] }).refusal('teamwork')).toBe('ploys: No Ploy Tokens are left');
    expect(moved({ attackers: { ann: [5, 5] } }).refusal('teamwork')).toBe(
      'teamwork: No other model can act',
    );
    expect(bareTable(crews).play('pass').play(move('dan')).refusal('teamwork')).toMatch(
      /opponent has Passed/,
    );
  });

  test('without it, a Turn that has run its course ends unasked', () => {
    expect(moved({ ploys: [0, 2] }).play(fire('ann', 'dan'), hits(2)).awaited).toBe(DEFENDER);
  });
});

describe('Second Wind', () => {
  const crews = {
    attackers: { ann: { at: [5, 5], fatigue: 2 }, abe: { at: [5, 15], fatigue: 1 } },
    ploys: [2, 0],
  };
  const WIND = give('second-wind', 'ann');

  test('an Exhausted model recovers 1 Fatigue, and must be the one to act', () => {
    const game = bareTable(crews).play(WIND);
    expect([game.pieces.ann.fatigue, ployTokens(game)]).toEqual([1, [1, 0]]);
    expect(game.choices).toEqual(['get-moving:ann', 'open-fire:ann:gun']);
    expect(game.play(move('ann')).play('end-turn').awaited).toBe(DEFENDER);
  });

  test('it is only for the Exhausted, and only at the start of a Turn', () => {
    expect(bareTable(crews).refusal(give('second-wind', 'abe'))).toBe(
      'referee: That is not one of the targets',
    );
    const game = bareTable({ ...crews, attackers: { ...crews.attackers, abe: [5, 15] } });
    expect(game.play(move('abe')).refusal(WIND)).toBe('referee: That is not on offer now');
  });

  test('it saves a crew from having to stop', () => {
    const game = bareTable({ attackers: { ann: crews.attackers.ann }, ploys: [1, 0], first: 'defender' });
    expect(game.play('pass').choices).toEqual(['second-wind', 'end-round']);
  });

  test('it works once a game', () => {
    expect(bareTable(crews).play(WIND).play(move('ann')).play('end-turn').play('pass').refusal(WIND)).toBe(
      USED,
    );
  });
});

test('Ploy Tokens do not come back with a new Round', () => {
  const game = cattleDrive({ ploys: [2, 3] }).play(lasso('herd-1', [17, 3]));
  expect(ployTokens(game.finishRound())).toEqual([1, 3]);
});

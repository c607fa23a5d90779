import { describe, expect, test } from 'vitest';
import {
  ATTACKER,
  bareTable,
  cattleDrive,
  DEFENDER,
  fire,
  hits,
  move,
  newGame,
  trapped,
} from './testing/index.ts';

const CAPS = [1, 2, 3, 10];
const annHoldsAHerd = { attackers: { ann: [17, 3] } };

test('equal scores are a draw, with no reward and no roll for Caps', () => {
  const game = cattleDrive({ ...annHoldsAHerd, defenders: { dan: [17, 21] } });
  game.finishRound().finishRound().finishRound();
  expect([game.score, game.state.result.winner, game.state.result.rewards]).toEqual([[3, 3], null, []]);
});

test('the winner of Cattle Drive gains four dice of Caps, and 2 Control', () => {
  const game = cattleDrive(annHoldsAHerd)
    .finishRound()
    .finishRound()
    .finishRound(...CAPS);
  expect(game.state.result).toMatchObject({
    winner: ATTACKER,
    rewards: [
      { seat: ATTACKER, text: '16 Caps (1 + 2 + 3 + 10)' },
      { seat: ATTACKER, text: '2 Control in this Location' },
    ],
  });
  expect(game.state.stashes.map(({ caps }) => caps)).toEqual([16, 0]);
});

test('the winner of Trapped! gains an Experience Point and a Story Action', () => {
  const { rewards } = trapped().concede(ATTACKER).state.result;
  expect(rewards).toMatchObject([
    { seat: DEFENDER, text: '1 Experience Point' },
    { seat: DEFENDER, text: '1 extra Story Action' },
  ]);
});

describe('conceding', () => {
  test('it loses whatever the score, and the winner has the rewards', () => {
    const game = cattleDrive(annHoldsAHerd)
      .finishRound()
      .concede(ATTACKER, ...CAPS);
    expect(game.state.result).toMatchObject({ winner: DEFENDER, reason: 'Attackers conceded.' });
    expect(game.state.stashes[DEFENDER].caps).toBe(16);
  });

  test('it is allowed out of turn, while setting up, and in the middle of a roll', () => {
    const rolling = bareTable({ ploys: [1, 0] }).play(fire('ann', 'dan'), hits(0, 2));
    const games = [
      trapped().concede(DEFENDER),
      newGame('trapped').concede(DEFENDER),
      rolling.concede(DEFENDER, ...CAPS),
    ];
    expect(games.map(({ state }) => [state.result.winner, state.awaiting])).toEqual(
      Array(3).fill([ATTACKER, null]),
    );
  });
});

describe('Retreat', () => {
  test('it is a Pass: the Round is played out and scored, and then the game ends', () => {
    const game = cattleDrive({ defenders: { dan: [26, 12] } }).play('retreat');
    expect([game.state.passed, game.state.result]).toEqual([ATTACKER, null]);
    game.play(move('dan', [20, 12])).finishRound(...CAPS);
    expect(game.score).toEqual([0, 1]);
    expect(game.state.result).toMatchObject({
      winner: DEFENDER,
      reason: 'Attackers Retreated, which made Round 1 the last.',
    });
  });

  test('either crew may end Cattle Drive early while it leads', () => {
    const attacker = cattleDrive(annHoldsAHerd).play('retreat');
    const defender = cattleDrive({ defenders: { dan: [17, 3] }, first: 'defender' }).play('retreat');
    const winners = [attacker, defender].map((game) => game.finishRound(...CAPS).state.result.winner);
    expect(winners).toEqual([ATTACKER, DEFENDER]);
  });

  test('a parameter makes it a forfeit', () => {
    const game = cattleDrive({ ...annHoldsAHerd, params: { retreat: { forfeit: true } } });
    game.play('retreat').finishRound(...CAPS);
    expect([game.score, game.state.result.winner]).toEqual([[1, 0], DEFENDER]);
  });

  test('it cannot be declared after the opponent has Passed, or in the middle of a Turn', () => {
    expect(cattleDrive().play('pass').refusal('retreat')).toBe('referee: That is not on offer now');
    expect(cattleDrive().play(move('ann')).refusal('retreat')).toBe('referee: That is not on offer now');
  });

  test('a crew that is wiped out has not Retreated, and the other plays out the Rounds', () => {
    const game = cattleDrive({ ...annHoldsAHerd, defenders: { dan: { at: [30, 3], E: 1 } } });
    game
      .play(fire('ann', 'dan'), hits(3))
      .finishRound()
      .finishRound()
      .finishRound(...CAPS);
    expect([game.score, game.state.retreated]).toEqual([[3, 0], null]);
  });

  test('in Trapped! the Defender may not', () => {
    expect(trapped({ first: 'defender' }).refusal('retreat')).toBe('retreat: The Defender may not Retreat');
  });

  test('in Trapped! an Attacker who does loses whatever the score', () => {
    const game = trapped({
      attackers: { ann: [5, 2] },
      defenders: { dan: { at: [15, 2], E: 1 }, dot: [18, 22] },
    });
    game.play(fire('ann', 'dan'), hits(3)).finishRound().play('pass').play('end-round');
    game.play(move('dot')).play('end-turn').play('retreat').finishRound();
    expect([game.score, game.state.result.winner]).toEqual([[1, 0], DEFENDER]);
  });
});

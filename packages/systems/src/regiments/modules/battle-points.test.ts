import { describe, expect, it } from 'vitest';
import { BLUE, march, type PositionSpec, position, RED, type RegimentsGame } from '../testing/position.ts';

/** Both sides Halt through the sixth turn, and the die gives no seventh. */
function scored(spec: PositionSpec): RegimentsGame {
  return position({ ...spec, turn: 6 })
    .play('halt')
    .play('halt', 1);
}

function slip({ state }: RegimentsGame, seat: number): [string, number][] {
  return state.ledger.filter((line) => line.seat === seat).map(({ text, points }) => [text, points]);
}

/** Half the depth of an infantry regiment, in inches. */
const HALF_DEPTH = 40 / 25.4;

describe('the worked example of the scenario', () => {
  const example: PositionSpec = {
    red: {
      spears: { at: [20, 10], tokens: ['push-1', 'push-2'] },
      axes: { at: [30, 20], tokens: ['push-3'] },
      levy: { points: 900 },
      knights: { points: 750 },
    },
    blue: {
      wolves: { at: [50, 40], tokens: ['push-4', 'push-5'] },
      trolls: { at: [50, 10], tokens: ['push-6'] },
      ogres: { at: [60, 24], tokens: ['golden'] },
      goblins: { points: 750 },
    },
  };

  it('is 6 to 5 on tokens, and ends 12 to 9', () => {
    const game = scored(example);
    expect(game.score).toEqual([12, 9]);
    expect(game.state.result).toMatchObject({ winner: RED, reason: expect.stringContaining('6 against 5') });
  });

  it('reads as a tournament slip: tokens, then the bonus, then attrition', () => {
    const game = scored(example);
    expect(slip(game, RED)).toEqual([
      ['Push token, across: Spears', 2],
      ['Push token, across: Spears', 2],
      ['Push token, across: Axes', 2],
      ['The winner’s bonus', 5],
      ['Attrition: 750 points routed', 1],
    ]);
    expect(slip(game, BLUE)).toEqual([
      ['Push token, across: Wolves', 2],
      ['Push token, across: Wolves', 2],
      ['Push token, short: Trolls', 0],
      ['Golden Token, short: Ogres', 1],
      ['Attrition: 1650 points routed', 4],
    ]);
  });

  it('is foretold by the outlook, while nothing is yet scored', () => {
    const game = position(example);
    expect(game.scorePreview.lines.map(({ text }) => text)).toEqual([
      'tokens 6 + win 5 + routs 1',
      'tokens 5 + routs 4',
    ]);
    expect([game.scorePreview.totals, game.score]).toEqual([
      [12, 9],
      [0, 0],
    ]);
  });
});

describe('the winner', () => {
  it('is nobody on a tie of tokens, whatever the attrition, and nobody has the bonus', () => {
    const game = scored({
      red: { spears: { at: [20, 10], tokens: ['push-1'] } },
      blue: { wolves: { at: [50, 40], tokens: ['push-4'] }, goblins: { points: 800 } },
    });
    expect(game.score).toEqual([4, 2]);
    expect(game.state.result.winner).toBeNull();
    expect(game.state.result.reason).toBe('The tokens came to 2 each. Attrition never breaks a tie.');
    expect(game.log).toContain('The game is a draw');
  });

  it('is the side with more for tokens, even with the lower final total', () => {
    const game = scored({
      red: { spears: { at: [20, 40] } },
      blue: { ogres: { at: [50, 10], tokens: ['golden'] }, goblins: { points: 2800 } },
    });
    expect(game.score).toEqual([7, 6]);
    expect(game.state.result.winner).toBe(BLUE);
  });

  it('is the other side when the leader concedes', () => {
    const game = position({ red: { spears: { at: [20, 10], tokens: ['push-1'] } } }).concede(RED);
    expect(game.score).toEqual([2, 5]);
    expect(game.state.result).toMatchObject({ winner: BLUE, reason: 'Reds conceded.' });
  });
});

describe('a token', () => {
  const worth = (token: string, y: number, facing = 0): number =>
    slip(scored({ red: { spears: { at: [20, y], facing, tokens: [token] } } }), RED)[0][1];

  it.each([
    ['push-1', 10, 2],
    ['push-1', 30, 0],
    ['push-4', 10, 2],
    ['golden', 10, 3],
    ['golden', 30, 1],
  ])('%s, carried %d″ from the enemy’s edge, is worth %d', (token, y, points) => {
    expect(worth(token, y)).toBe(points);
  });

  it('counts when its carrier’s rear edge is exactly on the 24″ line, but not a hair behind', () => {
    expect(worth('push-1', 24 - HALF_DEPTH)).toBe(2);
    expect(worth('push-1', 24 - HALF_DEPTH, 180)).toBe(2);
    expect(worth('push-1', 24.01 - HALF_DEPTH)).toBe(0);
  });

  it('is short when one corner of its carrier is over the line', () => {
    // Turned 30°, the last corner is 40 cos 30° + 50 sin 30° = 59.6 mm, or 2.35″, behind the centre.
    expect(worth('push-1', 21.6, 30)).toBe(2);
    expect(worth('push-1', 21.7, 30)).toBe(0);
    expect(worth('golden', 21.7, 30)).toBe(1);
  });

  it('is measured from the other edge for the other side', () => {
    const at = (y: number) =>
      scored({ red: { spears: { at: [20, 40] } }, blue: { wolves: { at: [50, y], tokens: ['push-4'] } } })
        .score;
    expect(at(24 + HALF_DEPTH)).toEqual([0, 7]);
    expect(at(23.99 + HALF_DEPTH)).toEqual([0, 0]);
  });

  it('is worth nothing on the ground', () => {
    const game = scored({
      red: { spears: { at: [20, 10] } },
      loose: { 'push-1': [30, 5], golden: [36, 24] },
    });
    expect(game.score).toEqual([0, 0]);
  });

  it('shows in the forecast of the move that would take it across', () => {
    const game = position({ red: { spears: { at: [20, 26], tokens: ['push-1'] } } });
    const line = (by: number) => game.forecast(march('spears', by)).scorePreview.lines[RED].text;
    expect(line(3)).toBe('tokens 0');
    expect(line(4)).toBe('tokens 2 + win 5');
  });
});

describe('attrition', () => {
  const spears = { at: [20, 40] } as const;

  it.each([
    [399, 0],
    [400, 1],
    [799, 1],
    [800, 2],
  ])('for %d points routed is %d', (points, expected) => {
    expect(scored({ red: { spears }, blue: { goblins: { points } } }).score).toEqual([expected, 0]);
  });

  it('adds the routed units up before dividing, and ignores one that is only damaged', () => {
    const blue = {
      goblins: { points: 250 },
      wolves: { points: 150 },
      trolls: { at: [50, 10], points: 400, damage: 15, wavering: true },
    } as const;
    expect(scored({ red: { spears }, blue }).score).toEqual([1, 0]);
  });
});

describe('the ledger during the game', () => {
  it('has the Battle Points as they stood when the last phase ended', () => {
    const game = position({
      red: { spears: { at: [20, 10], tokens: ['push-1'] } },
      blue: { wolves: { at: [60, 10], tokens: ['golden'] }, goblins: { points: 450 } },
    });
    expect(game.score).toEqual([0, 0]);
    game.play('halt');
    expect(game.state.result).toBeNull();
    expect(game.score).toEqual([2 + 5 + 1, 1]);
  });
});

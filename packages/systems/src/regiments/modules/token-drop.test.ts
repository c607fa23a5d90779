import { describe, expect, it } from 'vitest';
import { pointAt, type Spot } from '../../testing/measures.ts';
import {
  BLUE,
  deploying,
  HERO,
  march,
  pivot,
  profile,
  RED,
  type RegimentsGame,
  WAR_ENGINE,
} from '../testing/position.ts';

const deploy = (unit: string, at: Spot) => ({ offer: `deploy:${unit}`, point: pointAt(at) });
const drop = (token: string, at: Spot) => ({ offer: `token-drop:${token}`, point: pointAt(at) });
const oneEach = (changes = {}) => deploying([profile('Spears', changes)], [profile('Wolves')]);

describe('dropping the Push tokens', () => {
  it('offers each player their own three, beside their units', () => {
    const drops = (game: RegimentsGame) => game.choices.filter((id) => id.includes(':'));
    const game = oneEach();
    expect(drops(game)).toEqual(['deploy:a1', 'token-drop:push-1', 'token-drop:push-2', 'token-drop:push-3']);
    game.play(drop('push-1', [10, 40]));
    expect(drops(game)).toEqual(['deploy:b1', 'token-drop:push-4', 'token-drop:push-5', 'token-drop:push-6']);
  });

  it('takes a whole drop for each', () => {
    const game = oneEach().play(drop('push-1', [10, 40]));
    expect(game.at('push-1')).toEqual([10, 40]);
    expect(game.awaited).toBe(BLUE);
    expect(game.play('place-for-me').prompt).toBe('Make a drop: 3 to go');
  });

  it('keeps them in their owner’s zone', () => {
    const game = oneEach();
    expect(game.refusal(drop('push-1', [10, 35]))).toMatch(/^token-drop: .*deployment zone/);
    expect(game.refusal(drop('push-1', [10, 6]))).toMatch(/^token-drop: .*deployment zone/);
  });

  it('gives them to a unit that is already there', () => {
    const game = oneEach()
      .play(deploy('a1', [20, 40]))
      .play('place-all');
    expect(game.forecast(drop('push-1', [21, 41])).notes).toEqual(['Spears will carry it']);
    game.play(drop('push-1', [21, 41])).play(drop('push-2', [20, 40]));
    expect(game.carried('a1')).toEqual(['push-1', 'push-2']);
    expect(game.at('push-1')).toBeNull();
    expect(game.choices).not.toContain('token-drop:push-1');
  });

  it.each([
    ['an Individual', HERO],
    ['a War Engine', WAR_ENGINE],
  ])('leaves one on the ground under %s', (_, kind) => {
    const game = oneEach(kind)
      .play(deploy('a1', [20, 40]))
      .play('place-all')
      .play(drop('push-1', [20, 40]));
    expect(game.carried('a1')).toEqual([]);
    expect(game.at('push-1')).toEqual([20, 40]);
  });

  it('puts them on units when the table deploys', () => {
    const game = oneEach().play('place-all').play('place-all', 6, 1);
    expect(game.carried('a1')).toEqual(['push-1', 'push-2', 'push-3']);
    expect(game.carried('b1')).toEqual(['push-4', 'push-5', 'push-6']);
  });
});

describe('the Golden Token', () => {
  it('goes to the dead centre after deployment and before Vanguard', () => {
    const game = oneEach({ special: { vanguard: 1 } }).play('place-all');
    expect(game.at('golden')).toBeNull();
    game.play('place-all');
    expect(game.prompt).toBe('Make a Vanguard move');
    expect(game.at('golden')).toEqual([36, 24]);
  });

  it('is not taken by a Vanguard move, which is no phase', () => {
    const game = oneEach({ speed: 8, special: { vanguard: 1 } })
      .play(deploy('a1', [36, 39]))
      .play('place-all')
      .play('place-all')
      .play(march('a1', 15))
      .play('done', 6, 1);
    expect(game.prompt).toBe('Choose who plays first');
    expect(game.at('golden')).toEqual([36, 24]);
    expect(game.play('first').play('halt').play('take').carried('a1')).toContain('golden');
  });
});

describe('a unit deployed onto a token', () => {
  const onAToken = () =>
    oneEach()
      .play(drop('push-1', [20, 40]))
      .play('place-all')
      .play(deploy('a1', [20, 40]))
      .play(drop('push-2', [50, 40]))
      .play(drop('push-3', [60, 40]), 6, 1);

  it('takes it by Halting in its first Move phase', () => {
    const game = onAToken().play('first');
    expect(game.carried('a1')).toEqual([]);
    expect(game.play('halt').play('take').carried('a1')).toEqual(['push-1']);
  });

  it('does not take it during the enemy’s turn before that', () => {
    const game = onAToken().play('second').play('halt');
    expect(game.state).toMatchObject({ active: RED, phase: 'Move' });
    expect(game.choices).not.toContain('take');
    expect(game.play('halt').choices).toContain('take');
  });

  it('does not take it in that turn after any other order', () => {
    const game = onAToken().play('first').play(pivot('a1', 10)).play('halt');
    expect(game.state).toMatchObject({ active: BLUE, phase: 'Move' });
    expect(game.at('push-1')).toEqual([20, 40]);
  });
});

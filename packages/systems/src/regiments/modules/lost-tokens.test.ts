import { describe, expect, it } from 'vitest';
import { pointAt, type Spot } from '../../testing/measures.ts';
import { BLUE, BOWS, charge, HERO, march, position, RED, shoot, type UnitSpec } from '../testing/position.ts';

const leave = (at: Spot) => ({ offer: 'leave', point: pointAt(at) });
const wolves: UnitSpec = { at: [36, 24], damage: 10, tokens: ['push-4', 'golden'] };

/** One hit and one damage. */
const WOUND = [6, 6];
/** With 11 damage, against Nerve 14/16. */
const ROUTS = [3, 2];
const WAVERS = [2, 1];

describe('a carrier routed by shooting', () => {
  const shot = (nerve = ROUTS) =>
    position({ red: { archers: { ...BOWS, at: [36, 33], attacks: 1 } }, blue: { wolves } })
      .play('halt')
      .play(shoot('archers', 'wolves'), WOUND, nerve);

  it('leaves each token where its owner likes', () => {
    const game = shot();
    expect(game.awaited).toBe(BLUE);
    game.play(leave([34.1, 22.5])).play('place-for-me');
    expect([game.at('push-4'), game.at('golden')]).toEqual([
      [34.1, 22.5],
      [36, 24],
    ]);
    expect(game.carried('wolves')).toEqual([]);
  });

  it('leaves them only within its footprint', () => {
    // It reached 1.97″ to each side, and 1.57″ ahead and behind.
    expect(shot().refusal(leave([38.1, 24]))).toMatch(/^token-dropped/);
    expect(shot().refusal(leave([36, 22.3]))).toMatch(/^token-dropped/);
  });

  it('leaves them for the enemy to take as well', () => {
    const game = shot().play('place-for-me').play('place-for-me').play('halt');
    game.play(march('archers', 9)).play('halt').play('take').play('take');
    expect(game.carried('archers')).toEqual(['push-4', 'golden']);
  });

  it('is not one that only wavers, which keeps them', () => {
    expect(shot(WAVERS).unit('wolves').wavering).toBe(true);
    expect(shot(WAVERS).carried('wolves')).toEqual(['push-4', 'golden']);
  });
});

describe('a carrier routed in melee', () => {
  const spears: UnitSpec = { at: [36, 32], attacks: 1 };
  const flanker: UnitSpec = { at: [44, 24], facing: 270, attacks: 1 };

  function chargedBy(red: Record<string, UnitSpec>) {
    const game = position({ red: { ...red, idlers: { at: [20, 32] } }, blue: { wolves } });
    for (const id of Object.keys(red)) game.play(charge(id, 'wolves'));
    return game.play('halt');
  }

  it('gives all its tokens to a lone victor, before that regroups', () => {
    const game = chargedBy({ spears }).play('fight:wolves', WOUND, ROUTS);
    expect(game.carried('spears')).toEqual(['push-4', 'golden']);
    expect(game.carried('wolves')).toEqual([]);
    expect(game.prompt).toBe('Spears may regroup');
  });

  it('lets the victor share them among the units in that combat', () => {
    const game = chargedBy({ spears, axes: flanker }).play('fight:wolves', WOUND, [1, 1], ROUTS);
    expect(game.awaited).toBe(RED);
    expect(game.choices).toEqual(['give:spears', 'give:axes']);
    game.play('give:axes').play('give:spears');
    expect([game.carried('axes'), game.carried('spears')]).toEqual([['push-4'], ['golden']]);
  });

  it('gives none to an Individual', () => {
    const game = chargedBy({ spears, hero: { ...flanker, ...HERO } }).play('fight:wolves', 1, WOUND, ROUTS);
    expect([game.carried('hero'), game.carried('spears')]).toEqual([[], ['push-4', 'golden']]);
  });

  it('has them placed in its footprint by the victor, if no victor can carry', () => {
    const game = chargedBy({ hero: { ...spears, ...HERO } }).play('fight:wolves', WOUND, ROUTS);
    expect(game.awaited).toBe(RED);
    expect(game.refusal(leave([36, 28]))).toMatch(/^token-captured/);
    expect(game.play(leave([37, 25])).at('push-4')).toEqual([37, 25]);
  });
});

import { describe, expect, test } from 'vitest';
import { advice } from '../../testing/duel.ts';
import { lineOfFire } from '../sight.ts';
import { disks } from '../system.ts';
import {
  ATTACKER,
  CAMP,
  type DisksGame,
  flip,
  ghostCreek,
  gun,
  HAUNT,
  newGame,
  northOf,
  openGround,
  profile,
  ravensReturn,
  shoot,
  TOWN,
} from '../testing/index.ts';

/** Gives the tactician's command, with every coin a miss. */
function follow(game: DisksGame): DisksGame {
  const dice = { position: 0, roll: () => 2 };
  return Object.assign(game, disks.rules.submit(game.state, ATTACKER, advice(disks, game.state), dice));
}

describe('a unit', () => {
  test('takes the Building that wins the town, though another Deed is nearer', () => {
    const taken = [CAMP, 'bank', 'saloon', 'hotel'];
    const game = ghostCreek({ taken, attackers: { ann: { at: [23, 14], card: 'K' } } });
    expect(follow(game).deedOf('ann')).toBe('chapel');
  });

  test('pins a garrison that it cannot outweigh, to take the Building', () => {
    const game = ghostCreek({
      attackers: { ann: { at: [11.5, 21], card: 'K', brawlin: 4, shootin: null } },
      defenders: { dan: { at: TOWN.bank, influence: 3, brawlin: 1 } },
    });
    follow(game);
    expect([game.pieces.ann.pins, game.deedOf('ann')]).toEqual(['dan', 'bank']);
  });

  test('shoots the enemy that it can kill, not the closest', () => {
    const game = openGround({
      attackers: { ann: { at: [15, 15], card: 'K' } },
      defenders: { dan: { at: [19, 15], vitality: 5 }, dot: { at: [8, 15], vitality: 5, damage: 4 } },
    });
    expect(advice(disks, game.play(flip(northOf([15, 15]))).state)).toEqual(shoot('dot'));
  });

  test('leaves a Deed that has all its markers for one that has none', () => {
    const game = ravensReturn({
      markers: { south: 5 },
      attackers: { ann: { at: HAUNT.south, card: 'K', pace: 6 } },
    });
    expect(['west', 'east']).toContain(follow(game).deedOf('ann'));
  });

  test('stays to search, and shoots Raven from there', () => {
    const ann = { at: HAUNT.south, card: 'K', influence: 2, shootin: gun({ brass: 0, silver: 2 }) };
    expect(advice(disks, ravensReturn({ attackers: { ann } }).state)).toEqual(shoot('raven'));
  });

  test.each([
    ['A', 'hard'],
    ['2', 'open'],
  ])('with Raven on the card %s, ends its move in %s cover from him', (card, cover) => {
    const ann = { at: [12, 28], card: 'K', influence: 2, vitality: 2 };
    const { state } = follow(ravensReturn({ raven: { card }, attackers: { ann } }));
    expect(lineOfFire(state, state.pieces.raven, state.pieces.ann).cover).toBe(cover);
  });

  test.each([
    ['Quickdraws if it may not live to use its card', 2, 'quickdraw'],
    ['holds its fire if it can take the shot', 0, 'hold'],
  ])('%s', (_, damage, offer) => {
    const game = openGround({
      attackers: { ann: { at: [15, 12], card: '2', damage, shootin: gun({ brass: 5 }) } },
      defenders: { dan: { at: TOWN.ranch, card: 'K' } },
    });
    expect(advice(disks, game.goOn().state)).toEqual({ offer });
  });
});

test('the King goes to the unit with a kill in its sights, and the deal comes to an end', () => {
  const game = openGround({
    dealing: true,
    attackers: { abe: { at: [28, 28], initiative: 6 }, ann: { at: [5, 12], initiative: 1 } },
    defenders: { dan: { at: [5, 6], damage: 2 } },
  });
  follow(follow(game));
  expect([game.pieces.ann.card, advice(disks, game.state).offer]).toEqual(['K', 'deal']);
});

describe('the starting units', () => {
  function mustered(costs: number[]): number[] {
    const gang = costs.map((cost, index) => profile(`Unit ${index}`, { cost }));
    const game = newGame('ravens-return', [gang, []]).play('strength:50');
    while (game.state.turn === 0) follow(game);
    return game.onTable('unit').map((id) => game.pieces[id].profile.cost);
  }

  test('spend every point, where the dearest first would not', () => {
    expect(mustered([9, 8, 7, 6, 7]).toSorted()).toEqual([6, 7, 7]);
  });

  test('include one that could never be recruited later', () => {
    expect(mustered([10, 10, 12, 5])).toEqual([12, 5]);
  });
});

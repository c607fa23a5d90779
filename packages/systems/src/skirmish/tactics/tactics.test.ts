import type { Command } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { advice } from '../../testing/duel.ts';
import { skirmish } from '../system.ts';
import {
  ATTACKER,
  bareTable,
  blade,
  bomb,
  cattleDrive,
  eastOf,
  eastOfToken,
  fire,
  gun,
  hits,
  newGame,
  type SkirmishGame,
  trapped,
} from '../testing/index.ts';

const advised = (game: SkirmishGame): Command => advice(skirmish, game.state);
const follow = (game: SkirmishGame): SkirmishGame => game.play(advised(game));
const holders = (game: SkirmishGame) => game.scorePreview.holds.map(({ holder }) => holder);
const unarmed = { weapons: [] };
const spent = { fatigue: 2 };

function inRound(round: number, game: SkirmishGame): SkirmishGame {
  game.state = { ...game.state, round };
  return game;
}

describe('with herds', () => {
  const herds = [[18, 12]];

  test('it Hurries to a herd that it cannot reach otherwise', () => {
    const game = follow(cattleDrive({ herds, attackers: { ann: { at: [4, 12], ...unarmed } } }));
    expect(holders(game)).toEqual([ATTACKER]);
  });

  test('it Lassos a herd away from the enemy and to itself, before its last Pass', () => {
    const attackers = { ann: { at: [12, 12], ...spent } };
    const defenders = { dan: { at: [21, 12], health: 3, ...spent } };
    const game = inRound(3, cattleDrive({ herds, attackers, defenders, ploys: [1, 0] }));
    expect(holders(follow(game))).toEqual([ATTACKER]);
  });

  test('it holds its fire when the noise would give its herd away', () => {
    const attackers = { ann: { at: [14.5, 12], health: 2, fatigue: 1 } };
    const defenders = { dan: { at: [22, 12], E: 9, ...spent }, dee: { at: [14, 22], E: 1, ...spent } };
    const shoots = (game: SkirmishGame) => advised(inRound(3, game)).offer.startsWith('open-fire');
    expect(
      [cattleDrive({ herds, attackers, defenders }), bareTable({ attackers, defenders })].map(shoots),
    ).toEqual([false, true]);
  });

  test('it Passes, and does not Retreat, when a Retreat would keep its lead', () => {
    const game = cattleDrive({ herds, attackers: { ann: { at: [17, 12], ...spent } } });
    expect([holders(game), game.allows('retreat'), advised(game)]).toEqual([
      [ATTACKER],
      true,
      { offer: 'pass' },
    ]);
  });
});

describe('with supplies', () => {
  test('the Defender carries them to the edge, and Gets Out of Here!', () => {
    const defenders = { dan: [6, 12], dee: [18, 2] };
    const attackers = { ann: [35, 23] };
    const game = trapped({ supplies: [eastOfToken([6, 12])], attackers, defenders, first: 'defender' });
    expect(follow(follow(game)).score).toEqual([0, 3]);
  });

  test('a carrier that is caught Backs Off, and keeps its supplies in reach', () => {
    const spec = {
      attackers: { ann: { at: eastOf([3, 12]), ...spent } },
      defenders: { dan: [3, 12], dee: [30, 2] },
    };
    const game = inRound(3, trapped({ ...spec, supplies: [[3, 13.2]], first: 'defender' }));
    expect(follow(follow(follow(game))).score).toEqual([0, 3]);
  });

  test('the Attacker goes for the carrier, and not for a nearer enemy', () => {
    const attackers = { ann: { at: [12, 12], weapons: [blade()] } };
    const game = trapped({
      supplies: [eastOfToken([5, 12])],
      attackers,
      defenders: { dan: [5, 12], dee: [16, 12] },
    });
    expect(follow(game).log).toContain('Ann engages Dan');
  });
});

describe('in a fight', () => {
  const defenders = { dan: { at: [20, 12], ...spent, ...unarmed } };

  test('friends support a shot that would do little alone, and the shooter Aims', () => {
    const attackers = {
      ann: { at: [10, 12], P: 6, weapons: [gun({ traits: { aim: 2, slow: true } })] },
      amy: { at: [10, 14], P: 1, fatigue: 1 },
    };
    const game = inRound(3, bareTable({ attackers, defenders }));
    expect(advised(game).options?.toSorted()).toEqual(['aim', 'support:amy']);
  });

  test('a grenade is thrown so as to spare a friend', () => {
    const attackers = {
      ann: { at: [13, 12], fatigue: 1, weapons: [bomb({ dice: 8 })] },
      amy: { at: [20, 13.4], ...spent },
    };
    const game = inRound(3, bareTable({ attackers, defenders }));
    expect(game.forecast(advised(game)).odds.map(({ piece }) => piece)).toEqual(['dan']);
  });

  test.each([
    ['lucky-break', 4],
    ['keep', 9],
  ])('with a bounty at stake the answer to a poor roll is %s, against Endurance %i', (offer, E) => {
    const attackers = { ann: { at: [10, 12], P: 7, weapons: [gun({ dice: 4 })] } };
    const dan = { ...defenders.dan, health: 2, injuries: 1, E };
    const game = inRound(3, trapped({ attackers, defenders: { dan }, ploys: [1, 0] }));
    expect(advised(game.play(fire('ann', 'dan'), hits(2, 5)))).toEqual({ offer });
  });
});

test('asked to place for a player, it sets down one model at a time until the crew is ready', () => {
  const game = newGame('trapped', { defenders: { dan: { rank: 'leader' }, dee: {} } });
  while (game.decision.prompt.includes('Search Token')) follow(game);
  expect(game.decision.offers.find(({ id }) => id === 'place-for-me').delegates).toBe('all');
  const offers = [1, 2, 3].map(() => {
    const command = advised(game);
    game.play(command);
    return command.offer;
  });
  expect(offers).toEqual(['deploy:dan', 'deploy:dee', 'ready']);
});

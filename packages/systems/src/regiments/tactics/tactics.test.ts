import { describe, expect, test } from 'vitest';
import { inPlay } from '../../common/pieces.ts';
import { advice } from '../../testing/duel.ts';
import { arcOf, leaderPoint } from '../arcs.ts';
import { regiments } from '../system.ts';
import {
  BOWS,
  charge,
  deploying,
  dice,
  HERO,
  position,
  profile,
  RED,
  type RegimentsGame,
  shoot,
  terrain,
  WAR_ENGINE,
} from '../testing/position.ts';

const STRONG = { attacks: 20, melee: 3, points: 200 };

/** Follows the tactician until the Move phase is over. */
function giveOrders(game: RegimentsGame): RegimentsGame {
  for (;;) {
    const command = advice(regiments, game.state);
    game.play(command);
    if (command.offer === 'halt') return game;
  }
}

describe('deployment', () => {
  function deployed(): RegimentsGame {
    const army = [
      profile('Hero', { ...HERO, special: { individual: 1, inspiring: 1 } }),
      profile('Gun', { ...WAR_ENGINE, ranged: 5, weapon: 'engine' }),
      profile('Archers', BOWS),
      profile('Horse', { type: 'cavalry', speed: 8 }),
      profile('Guard', { defence: 5 }),
      profile('Horde', { size: 'horde', rout: 22 }),
    ];
    const game = deploying(army, [profile('Foe')]);
    while (game.state.agenda[0].step === 'make-drop') {
      const command = advice(regiments, game.state);
      expect(command.point).toBeDefined();
      const tokensGiven = inPlay(game.state).flatMap(({ tokens }) => tokens).length;
      // The last drop brings on the roll-off for the first turn.
      game.play(command, tokensGiven === 5 ? [6, 1] : []);
    }
    return game;
  }

  test('the horde holds the middle, the horse a wing, and the hero stands behind', () => {
    const game = deployed();
    const [hero, horse, horde] = ['a1', 'a4', 'a6'].map((id) => game.at(id));
    expect(Math.abs(horde[0] - 36)).toBeLessThan(4);
    expect(Math.abs(horse[0] - 36)).toBeGreaterThan(15);
    expect(hero[1]).toBeGreaterThan(horde[1]);
  });

  test('the tokens are shared among the tough foot', () => {
    const carriers = inPlay(deployed().state, RED).filter(({ tokens }) => tokens.length > 0);
    expect(carriers.map(({ name }) => name)).toEqual(['Guard', 'Horde']);
  });

  test('“Place for me” and “Place all for me” are handed to the tactician', () => {
    const { offers } = deploying([profile('Foot')], [profile('Foe')]).decision;
    expect(offers.flatMap(({ id, delegates }) => (delegates ? [[id, delegates]] : []))).toEqual([
      ['place-for-me', 'this'],
      ['place-all', 'all'],
    ]);
  });
});

describe('tokens', () => {
  test('a carrier gets wholly across on the last turn, rather than take an easy charge short of the line', () => {
    const game = position({
      turn: 6,
      red: { foot: { ...STRONG, at: [30, 31], tokens: ['push-1'] } },
      blue: { prey: { at: [36, 26], facing: 90, damage: 10 } },
    });

    expect(game.allows(charge('foot', 'prey'))).toBe(true);
    expect(giveOrders(game).scorePreview.lines[RED].text).toContain('tokens 2');
  });

  test('a unit within reach of the Golden Token takes it', () => {
    const game = giveOrders(position({ red: { foot: { at: [33, 29] } }, loose: { golden: [36, 24] } }));
    expect(game.play(advice(regiments, game.state)).carried('foot')).toEqual(['golden']);
  });

  test('a carrier finds its way round a farmhouse', () => {
    const game = position({
      red: { foot: { at: [30, 36], tokens: ['push-1'] } },
      ground: [terrain('farmhouse', [27.5, 27], [32.5, 31])],
    });
    for (let turn = 1; turn <= 5; turn += 1) giveOrders(game).play('halt');
    expect(game.scorePreview.lines[RED].text).toContain('tokens 2');
  });
});

describe('charges', () => {
  test('it takes a flank before a front', () => {
    const game = position({
      red: { foot: { ...STRONG, at: [30, 30] } },
      blue: { facing: { at: [26, 22] }, turned: { at: [34, 22], facing: 90 } },
    });
    expect(advice(regiments, game.state)).toEqual(charge('foot', 'turned'));
  });

  test('of two enemies alike, it charges the one with a token', () => {
    const game = position({
      red: { foot: { ...STRONG, at: [30, 30] } },
      blue: { plain: { at: [26, 22] }, carrier: { at: [34, 22], tokens: ['push-4'] } },
    });
    expect(advice(regiments, game.state)).toEqual(charge('foot', 'carrier'));
  });

  test('two units join against one enemy that neither would break alone', () => {
    const game = position({
      red: { left: { attacks: 16, at: [27, 30] }, right: { attacks: 16, at: [33, 30] } },
      blue: { west: { at: [27, 22] }, east: { at: [33, 22] } },
    });
    const first = advice(regiments, game.state);
    expect(first.target).toBeDefined();
    expect(advice(regiments, game.play(first).state).target).toBe(first.target);
  });

  test('a weak unit keeps out of a charge that it would not survive', () => {
    const game = position({
      red: { foot: { at: [30, 30], damage: 7 } },
      blue: { guard: { ...STRONG, at: [30, 18], defence: 6, rout: 22, waver: 20 } },
    });
    expect(game.allows(charge('foot', 'guard'))).toBe(true);
    expect(advice(regiments, game.state).target).toBeUndefined();
  });

  test('a unit turns to face an enemy on its flank', () => {
    const game = position({
      red: { foot: { at: [30, 30] } },
      blue: { horse: { ...STRONG, type: 'cavalry', speed: 10, at: [42, 30], facing: 270 } },
    });
    giveOrders(game);
    expect(arcOf(game.unit('foot'), leaderPoint(game.unit('horse')))).toBe('front');
  });

  test('a victor regroups to face the enemy behind it', () => {
    const game = position({
      red: { foot: { at: [30, 30] } },
      blue: { prey: { at: [30, 24], damage: 12 }, horse: { ...STRONG, speed: 10, at: [30, 42], facing: 0 } },
    });
    game.play(charge('foot', 'prey')).play('halt').play('fight:prey', dice(10, 5));
    game.play(advice(regiments, game.state));
    expect(arcOf(game.unit('foot'), leaderPoint(game.unit('horse')))).toBe('front');
  });
});

test('a gun that must Reload stands still, and shoots at the unit that is near to breaking', () => {
  const game = position({
    red: {
      gun: { ...WAR_ENGINE, ranged: 4, weapon: 'engine', special: { reload: 1, blast: 3 }, at: [30, 42] },
    },
    blue: { fresh: { at: [26, 12] }, battered: { at: [36, 12], damage: 8 } },
  });
  expect(giveOrders(game).unit('gun').order).toBe('halt');
  expect(advice(regiments, game.state)).toEqual(shoot('gun', 'battered'));
});

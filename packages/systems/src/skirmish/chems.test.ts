import { describe, expect, test } from 'vitest';
import {
  around,
  bareTable,
  blade,
  bomb,
  DEFENDER,
  fire,
  follow,
  give,
  gun,
  hits,
  lob,
  move,
  rummage,
  southOf,
  strike,
  westOf,
} from './testing/index.ts';

const ANN = [5, 12];
const DAN = [15, 12];
const duel = { attackers: { ann: ANN }, defenders: { dan: DAN } };
const chemsOf = (game) => game.state.stashes.map(({ chems }) => chems);

test('a crew that has no Chems is offered none', () => {
  const game = bareTable({ ...duel, attackers: { ann: { at: ANN, harm: 1, fatigue: 1 } }, radiation: [ANN] });
  const uses = [
    give('rad-x', 'ann'),
    give('stimpak', 'ann'),
    give('jet', 'ann'),
    'nuka-cola',
    fire('ann', 'dan', 'psycho'),
  ];
  expect(uses.filter((use) => game.allows(use))).toEqual([]);
});

test('a Chem that one model finds serves any of the crew', () => {
  const game = bareTable({ ...duel, attackers: { ann: ANN, abe: [5, 2] }, search: [[5, 3]] });
  game.play(rummage('abe'), 3, 3).play('take:psycho').play('end-turn').play('pass');
  expect(game.diceFor(fire('ann', 'dan', 'psycho'))).toBe(5);
});

describe('Rad-X', () => {
  test('a model ignores Radiation until the Round ends', () => {
    const attackers = { ann: { at: ANN, health: 2 } };
    const game = bareTable({ ...duel, attackers, radiation: [ANN], chems: [['rad-x'], []] });
    game.play(give('rad-x', 'ann')).play('pass').play(fire('dan', 'ann'), hits(3));
    expect([game.pieces.ann.injuries, chemsOf(game)]).toEqual([0, [[], []]]);
    game.finishRound().play('pass').play(fire('dan', 'ann'), hits(3, 4));
    expect(game.pieces.ann.injuries).toBe(1);
  });

  test('it may go to a model that is not acting', () => {
    const game = bareTable({
      attackers: { ann: ANN, abe: [5, 2] },
      radiation: [[5, 3]],
      chems: [['rad-x'], []],
    });
    expect(game.play(move('ann')).play(give('rad-x', 'abe')).pieces.abe.radX).toBe(true);
  });

  test('the Turn waits for it when the last Action has left a model in Radiation', () => {
    const game = bareTable({ ...duel, search: [[8, 12]], chems: [['rad-x'], []] });
    game
      .play(move('ann', [7, 12]))
      .play(rummage('ann'), 10, 1)
      .play('take:salvage');
    expect(game.choices).toEqual(['rad-x', 'end-turn']);
    expect(game.play(give('rad-x', 'ann')).awaited).toBe(DEFENDER);
  });

  test('the Turn does not wait when nobody is in Radiation', () => {
    const game = bareTable({ ...duel, radiation: [[30, 2]], chems: [['rad-x'], []] });
    expect(game.play(move('ann', [5, 2])).awaited).toBe(DEFENDER);
  });
});

describe('Psycho', () => {
  test('one dose gives 2 Bonus Dice on a shot or a blow, for no Fatigue', () => {
    const chems = [['psycho', 'psycho'], []];
    const game = bareTable({ ...duel, chems }).play(fire('ann', 'dan', 'psycho'), hits(0, 5));
    expect([game.pieces.ann.fatigue, chemsOf(game)]).toEqual([1, [['psycho'], []]]);
    const brawl = bareTable({ ...duel, attackers: { ann: { at: westOf(DAN), weapons: [blade()] } }, chems });
    expect(brawl.diceFor(strike('ann', 'dan', 'psycho'))).toBe(5);
  });

  test('it cannot be wasted on an Unlucky Test', () => {
    expect(bareTable({ chems: [['psycho'], []] }).refusal(fire('ann', 'dan', 'psycho'))).toMatch(/^unlucky:/);
  });
});

describe('Nuka-Cola', () => {
  const refreshed = (gap) =>
    bareTable({
      ...duel,
      attackers: { ann: ANN, abe: southOf(ANN, gap) },
      chems: [['nuka-cola', 'nuka-cola'], []],
    }).play('nuka-cola');

  test.each(around(7))('with Charisma 4, a friend %s supports and follows, or not', (_, gap, within) => {
    expect(refreshed(gap).allows(fire('ann', 'dan', 'support:abe'))).toBe(within);
    expect(refreshed(gap).play(move('ann')).allows(follow('abe'))).toBe(within);
  });

  test('it lasts one Turn', () => {
    const game = refreshed(6).play(move('ann')).play('end-turn').play('pass');
    expect(game.refusal(fire('ann', 'dan', 'support:abe'))).toBe('referee: That extra is not on offer');
  });

  test('a second adds nothing', () => {
    expect(refreshed(6).refusal('nuka-cola')).toBe('nuka-cola: One has been drunk this Turn');
  });

  test('it names no model, so the player may still Pass', () => {
    expect(refreshed(6).allows('pass')).toBe(true);
  });
});

describe('Stimpak', () => {
  const hurt = {
    attackers: { ann: { at: ANN, harm: 3 }, abe: { at: [5, 2], harm: 1 } },
    chems: [['stimpak'], []],
  };

  test('the acting model loses 2 Harm, and no other can take it', () => {
    const game = bareTable(hurt).play(move('ann'));
    expect(game.refusal(give('stimpak', 'abe'))).toBe('referee: That is not one of the targets');
    expect(game.play(give('stimpak', 'ann')).pieces.ann).toMatchObject({ harm: 1, fatigue: 1 });
  });

  test('a model that takes it first becomes the acting model', () => {
    const game = bareTable(hurt).play(give('stimpak', 'abe'));
    expect([game.pieces.abe.harm, game.choices]).toEqual([0, ['get-moving:abe', 'open-fire:abe:gun']]);
  });

  test('an Exhausted model cannot start a Turn by taking it', () => {
    const game = bareTable({ ...hurt, attackers: { ann: { at: ANN, harm: 3, fatigue: 2 } } });
    expect(game.refusal(give('stimpak', 'ann'))).toMatch(/^stimpak:/);
  });

  test('one that is found with the last Action can be taken at once', () => {
    const game = bareTable({ attackers: hurt.attackers, search: [[6, 12]] });
    game.play(move('ann')).play(rummage('ann'), 4, 5).play('take:stimpak');
    expect(game.play(give('stimpak', 'ann')).pieces.ann.harm).toBe(1);
  });
});

describe('Buffout', () => {
  const shotAt = (ann = {}) =>
    bareTable({
      attackers: { ann: { at: ANN, ...ann } },
      defenders: { dan: { at: DAN, E: 2, health: 3 } },
      chems: [[], ['buffout']],
    }).play(fire('ann', 'dan'));

  test('it is declared before the roll, and gives +2 Endurance against that attack only', () => {
    const game = shotAt({ weapons: [gun({ traits: { fast: true } })] });
    expect(game.awaited).toBe(DEFENDER);
    expect([game.play('buffout', hits(3)).pieces.dan.injuries, chemsOf(game)]).toEqual([0, [[], []]]);
    expect(game.play(fire('ann', 'dan'), hits(2, 4)).pieces.dan.injuries).toBe(1);
  });

  test('it adds no more than 2', () => {
    expect(shotAt({ weapons: [gun({ dice: 3 })] }).play('buffout', hits(4)).pieces.dan.injuries).toBe(1);
  });

  test('it may be saved', () => {
    const game = shotAt().play('decline', hits(2, 3));
    expect([game.pieces.dan.injuries, chemsOf(game)]).toEqual([1, [[], ['buffout']]]);
  });

  test('it counts against the Critical Effect too', () => {
    const game = shotAt({ L: 1, weapons: [gun({ criticals: { poison: 2 } })] });
    expect(game.play('buffout', hits(1, 4), 4, 5).pieces.dan.harm).toBe(2);
  });

  test('in a blast one dose guards one model', () => {
    const frail = (at) => ({ at, E: 2, health: 2 });
    const game = bareTable({
      attackers: { ann: { at: ANN, weapons: [bomb()] } },
      defenders: { dan: frail([11, 11]), dot: frail([11, 13]), dee: frail([13, 12]) },
      chems: [[], ['buffout']],
    });
    game
      .play(lob('ann', [11, 12]))
      .play('decline')
      .play('buffout', hits(2));
    expect(['dan', 'dot', 'dee'].map((id) => game.pieces[id].injuries)).toEqual([1, 0, 1]);
  });
});

describe('Jet', () => {
  const tired = { attackers: { ann: { at: ANN, fatigue: 2 }, abe: [5, 2] }, chems: [['jet'], []] };

  test('a model recovers 1 Fatigue, and need not be the one to act', () => {
    const game = bareTable(tired).play(give('jet', 'ann'));
    expect([game.pieces.ann.fatigue, game.allows(move('ann')), game.allows(move('abe'))]).toEqual([
      1,
      true,
      true,
    ]);
  });

  test('it is for a model with Fatigue, at the start of a Turn', () => {
    expect(bareTable(tired).refusal(give('jet', 'abe'))).toBe('referee: That is not one of the targets');
    expect(bareTable(tired).play(move('abe')).refusal(give('jet', 'ann'))).toBe(
      'jet: Jet is taken at the start of a Turn',
    );
  });
});

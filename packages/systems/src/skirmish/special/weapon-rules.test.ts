import { describe, expect, test } from 'vitest';
import {
  around,
  bareTable,
  blade,
  bomb,
  eastOf,
  fire,
  gun,
  hits,
  lob,
  northOf,
  pointAt,
  punch,
  southOf,
  strike,
  tall,
  westOf,
} from '../testing/index.ts';

const ANN = [10, 12];
const DAN = [16, 12];
const shot = fire('ann', 'dan');
const slip = (to) => ({ offer: 'free-move', route: [pointAt(to)] });

function armed(weapon, ann = {}, dan = {}, { friends = {}, enemies = {}, ...more } = {}) {
  return bareTable({
    attackers: {
      ann: { at: weapon.type === 'melee' ? westOf(DAN) : ANN, weapons: [weapon], ...ann },
      ...friends,
    },
    defenders: { dan: { at: DAN, health: 2, ...dan }, ...enemies },
    ...more,
  });
}

test('the odds name each Critical Effect, and the chance that a Luck Die hits', () => {
  const notes = (L) =>
    armed(gun({ criticals: { maim: true, seize: true } }), { P: 5, L })
      .forecast(shot)
      .notes.slice(-2);
  expect(notes(2)).toEqual([
    'Maim (75% to trigger). 1 more Harm.',
    'Or Seize. The attacker may Back Off for no Fatigue, and drags the target with it.',
  ]);
  expect(notes(0).join()).not.toMatch(/Maim|Seize/);
});

test('the odds of a Non-Lethal weapon do not speak of a Test to stay standing', () => {
  const notes = (traits) =>
    armed(gun({ traits }), {}, { perks: ['toughness'] })
      .forecast(shot)
      .notes.join();
  expect(notes({})).toContain('Toughness');
  expect(notes({ 'non-lethal': true })).not.toContain('Toughness');
});

describe('Crackshot', () => {
  const rifle = gun({ traits: { crackshot: 2 } });

  test('after the Damage, 1 Fatigue adds X Harm, which never injures', () => {
    const game = armed(rifle, {}, { harm: 1 }).play(shot, hits(1, 4)).play('crackshot');
    expect([game.pieces.dan.harm, game.pieces.dan.injuries, game.pieces.ann.fatigue]).toEqual([3, 0, 2]);
  });

  test('it may be declined', () => {
    const game = armed(rifle).play(shot, hits(1, 3)).play('decline');
    expect([game.pieces.dan.harm, game.pieces.ann.fatigue]).toEqual([1, 1]);
  });

  test('it is not offered after a miss, with no Fatigue to spare, or with no room for Harm', () => {
    const games = [
      armed(rifle).play(shot, hits(0, 3)),
      armed(rifle, { fatigue: 1 }).play(shot, hits(1, 3)),
      armed(rifle, {}, { harm: 2 }).play(shot, hits(1, 5)),
    ];
    expect(games.filter((game) => game.allows('crackshot'))).toEqual([]);
  });
});

describe('Big Swing', () => {
  const far = (traits, gap = 7, ann = {}) =>
    armed(gun({ range: 4, traits: { 'big-swing': 4, ...traits } }), ann, { at: eastOf(ANN, gap) });
  const swung = fire('ann', 'dan', 'big-swing');

  test('1 Fatigue brings a target within Range, and without it the shot is Unlucky', () => {
    expect(far().play(swung, hits(0, 3)).pieces.ann.fatigue).toBe(2);
    expect(far().play(shot, hits(0, 2)).applied).toContain('unlucky');
  });

  test.each(around(8))('a CQB weapon reaches %s with it, or not', (_, gap, within) => {
    expect([far({ cqb: true }, gap).allows(swung), far({ cqb: true }, gap).allows(shot)]).toEqual([
      within,
      false,
    ]);
  });

  test('it needs Fatigue to spare, which Aim also wants', () => {
    expect(far({}, 7, { fatigue: 1 }).refusal(swung)).toMatch(/^big-swing: Ann cannot take/);
    expect(far({ aim: 1 }).refusal(fire('ann', 'dan', 'big-swing', 'aim'))).toMatch(/not both/);
    expect(far({ aim: 1 }).refusal(fire('ann', 'dan', 'aim'))).toMatch(/Aim needs Big Swing/);
  });

  test('it is not wasted on a target that is in Range', () => {
    expect(far({}, 3).refusal(swung)).toMatch(/would change nothing/);
  });

  test('it throws a grenade further', () => {
    const game = armed(bomb({ range: 3, traits: { cqb: true, 'big-swing': 4 } }));
    expect(game.refusal(lob('ann', DAN))).toMatch(/needs Big Swing/);
    game.play({ ...lob('ann', DAN), options: ['big-swing'] }, hits(1, 2));
    expect([game.pieces.dan.harm, game.pieces.ann.fatigue]).toEqual([1, 2]);
  });
});

test('Bladed gives its carrier’s Fists a Bonus Die, and no other weapon', () => {
  const bayonet = gun({ traits: { bladed: true } });
  expect(armed(bayonet, { at: westOf(DAN) }).play(punch('ann', 'dan'), hits(0, 3)).applied).toContain(
    'bladed',
  );
  expect(armed(blade(), { weapons: [bayonet, blade()] }).diceFor(strike('ann', 'dan'))).toBe(3);
});

test('Overwhelm gives a friend one more Bonus Die, and its carrier none', () => {
  const club = blade({ traits: { overwhelm: true } });
  const game = armed(blade(), {}, {}, { friends: { abe: { at: eastOf(DAN), weapons: [club] } } });
  expect(game.diceFor(strike('abe', 'dan'))).toBe(4);
  expect(game.play(strike('ann', 'dan'), hits(0, 5)).applied).toContain('overwhelm');
});

describe('Irradiate', () => {
  test('it leaves Radiation touching the target, too late for this attack', () => {
    const game = armed(gun({ traits: { irradiate: true, fast: true } })).play(shot, hits(3));
    expect([game.at('radiation-1'), game.pieces.dan.injuries]).toEqual([[17.09, 12], 0]);
    expect([game.play(shot, hits(3, 4)).pieces.dan.injuries, game.pieces['radiation-2'].kind]).toEqual([
      1,
      'radiation',
    ]);
  });

  test('a blast leaves it on its point, even with no Hits', () => {
    const game = armed(bomb({ traits: { irradiate: true } })).play(lob('ann', [15, 11]), hits(0, 2));
    expect(game.at('radiation-1')).toEqual([15, 11]);
  });
});

test('Silenced lets the shooter move 2″ for no Fatigue, keeping more than 1″ from enemies', () => {
  const game = armed(gun({ traits: { silenced: true } }), { at: westOf(DAN, 2) }).play(shot, hits(0, 3));
  expect([westOf(DAN, 0), westOf(DAN, 4.1)].map((to) => game.allows(slip(to)))).toEqual([false, false]);
  expect([game.play(slip([11, 12])).at('ann'), game.pieces.ann.fatigue]).toEqual([[11, 12], 1]);
});

describe('Non-Lethal', () => {
  const baton = (criticals = {}) => gun({ traits: { 'non-lethal': true }, criticals });

  test('any Damage is 1 Harm', () => {
    expect(armed(baton(), {}, { E: 1 }).play(shot, hits(3)).pieces.dan).toMatchObject({
      harm: 1,
      injuries: 0,
    });
  });

  test('full Harm, Poison and Meltdown do not injure either', () => {
    const hit = (criticals, ...faces) =>
      armed(baton(criticals), { L: 1 }, { harm: 3 }).play(shot, hits(1, 7), faces);
    expect([hit({ poison: 1 }, 9), hit({ meltdown: true })].map(({ pieces }) => pieces.dan.injuries)).toEqual(
      [0, 0],
    );
  });
});

/** Ann's shot has one Hit, on a Luck Die, and then the effect's dice show these faces. */
const critical = (criticals, faces, dan, more) =>
  armed(gun({ criticals }), { L: 1, S: 6 }, dan, more).play(shot, hits(1, 4), faces);

describe('Pushback', () => {
  test('the target goes 1″ straight away for each die above its Strength', () => {
    expect(critical({ pushback: 3 }, [5, 4, 9]).at('dan')).toEqual([18, 12]);
  });

  test.each([
    ['tall terrain', { terrain: [tall([17.5, 10], [17.6, 14])] }, 16.91],
    ['another base', { enemies: { dot: eastOf(DAN, 0.5) } }, 16.5],
  ])('%s stops it', (_, more, x) => {
    expect(critical({ pushback: 3 }, [9, 9, 9], {}, more).at('dan')).toEqual([x, 12]);
  });

  test('so does the table’s edge', () => {
    expect(critical({ pushback: 3 }, [9, 9, 9], { at: [10, 2] }).at('dan')).toEqual([10, 0.59]);
  });
});

describe('Haul', () => {
  test('the target comes 1″ nearer for each die at or under the attacker’s Strength', () => {
    expect(critical({ haul: 3 }, [6, 7, 1]).at('dan')).toEqual([14, 12]);
  });

  test('it stops in contact, where it can be brawled with', () => {
    expect(critical({ haul: 3 }, [1, 1, 1], { at: southOf(ANN, 1.5) }).allows(punch('ann', 'dan'))).toBe(
      true,
    );
  });
});

test('Tranquilize works as Poison does', () => {
  const game = critical({ tranquilize: 4 }, [5, 4, 9, 9]);
  expect([game.pieces.dan.harm, game.pieces.dan.injuries, game.log[2]]).toEqual([3, 1, 'Tranquilize on Dan']);
});

describe('Seize', () => {
  const seized = () =>
    armed(blade({ criticals: { seize: true } }), { L: 1 }).play(strike('ann', 'dan'), hits(1, 4));

  test('the attacker Backs Off for no Fatigue, and the target is brought into contact', () => {
    const game = seized().play(slip([13, 12]));
    expect([game.at('dan'), game.pieces.ann.fatigue]).toEqual([[14.18, 12], 1]);
  });

  test('it must be a legal Back Off, or none', () => {
    expect(seized().refusal(slip(northOf(westOf(DAN), 0)))).toMatch(/more than 1″ from Dan/);
    expect(seized().play('stay').at('dan')).toEqual(DAN);
  });

  test('it does nothing to a model in its own blast', () => {
    const game = armed(bomb({ criticals: { seize: true } }), { L: 1 }).play(lob('ann', ANN), hits(1, 3));
    expect(game.allows('stay')).toBe(false);
  });

  test('it does nothing at a distance', () => {
    expect(critical({ seize: true }, []).allows('stay')).toBe(false);
  });
});

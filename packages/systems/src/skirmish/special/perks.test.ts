import { describe, expect, test } from 'vitest';
import { describePerk, PERK_IDS } from '../crew.ts';
import { skirmish } from '../system.ts';
import {
  around,
  backOff,
  bareTable,
  blade,
  bomb,
  eastOf,
  fire,
  follow,
  give,
  gun,
  hits,
  lob,
  move,
  northOf,
  patchUp,
  pointAt,
  punch,
  rummage,
  southOf,
  strike,
  tall,
  westOf,
  westOfToken,
} from '../testing/index.ts';

const ANN = [10, 12];
const DAN = [16, 12];
const shot = fire('ann', 'dan');

/** Ann has a clear shot at Dan, with three dice. */
function duel(ann = {}, dan = {}, { friends = {}, enemies = {}, ...more } = {}) {
  return bareTable({
    attackers: { ann: { at: ANN, ...ann }, ...friends },
    defenders: { dan: { at: DAN, health: 2, ...dan }, ...enemies },
    ...more,
  });
}

const luckDice = (game, command) => Number(/(\d) Luck D/.exec(game.forecast(command).pool.need)?.[1] ?? 0);
const wounds = ({ harm, injuries }) => [harm, injuries];
const details = (game) => game.events.flatMap(({ detail }) => detail ?? []).join(' ');

describe.each(['burly', 'power-armor'])('%s holds 4 Harm', (perk) => {
  const hurt = (harm, ann) => duel(ann, { harm, perks: [perk] });

  test('so the fourth is no Injury, and the fifth is', () => {
    const game = hurt(3).play(shot, hits(1, 6));
    expect([wounds(game.pieces.dan), game.applied.includes(perk)]).toEqual([[4, 0], true]);
    expect(wounds(hurt(4).play(shot, hits(1, 7)).pieces.dan)).toEqual([4, 1]);
  });

  test('against Maim and Poison too', () => {
    const armed = (criticals) => ({ L: 1, weapons: [gun({ criticals })] });
    expect(wounds(hurt(2, armed({ maim: true })).play(shot, hits(1, 6)).pieces.dan)).toEqual([4, 0]);
    expect(wounds(hurt(2, armed({ poison: 2 })).play(shot, hits(1, 6), 9, 9).pieces.dan)).toEqual([4, 1]);
  });
});

test.each(['rad-resistant', 'power-armor', 'machine'])(
  '%s ignores Radiation, and the odds say so',
  (perk) => {
    const game = duel({}, { perks: [perk] }, { radiation: [DAN] });
    expect(game.forecast(shot).notes).toContainEqual(expect.stringMatching(/: Dan ignores Radiation/));
    expect([game.play(shot, hits(3)).pieces.dan.injuries, game.applied.includes(perk)]).toEqual([0, true]);
  },
);

describe.each(['hardy', 'power-armor'])('%s suffers no Fatigue', (perk) => {
  test('from Suppress, whose dice are not thrown', () => {
    const game = duel({ L: 1, weapons: [gun({ criticals: { suppress: 2 } })] }, { perks: [perk] });
    expect(game.play(shot, hits(1, 4)).pieces.dan.fatigue).toBe(0);
    expect(game.log.at(-1)).toMatch(/Dan ignores Suppress/);
  });

  const confused = (fatigue) =>
    duel({}, { E: 1 }, { enemies: { dot: { at: southOf(DAN, 1), fatigue, perks: [perk] } } }).play(
      shot,
      hits(3),
      9,
      9,
    );

  test('from Confusion, though it flees if it is Exhausted', () => {
    expect(confused(1).play('take-fatigue').pieces.dot).toMatchObject({ fatigue: 1, fate: null });
    expect(confused(2).pieces.dot.fate).toBe('fled');
  });

  test('but pays for its own Actions', () => {
    expect(duel({ perks: [perk] }).play(move('ann')).pieces.ann.fatigue).toBe(1);
  });
});

describe('Survivalist', () => {
  const guarded = (dot = {}, ann = {}, dan = {}) =>
    duel(ann, { perks: ['survivalist'], ...dan }, { enemies: { dot: { at: southOf(DAN, 2), ...dot } } });

  test('a friend takes the Harm, and the Injury stays', () => {
    const game = guarded({}, {}, { E: 2 }).play(shot, hits(2, 3)).play('stand-in:dot');
    expect([wounds(game.pieces.dan), wounds(game.pieces.dot)]).toEqual([
      [0, 1],
      [1, 0],
    ]);
  });

  test('that saves a model at full Harm, as the odds of each answer show', () => {
    const game = guarded({}, {}, { harm: 3 }).play(shot, hits(1, 6));
    const injured = (offer) => game.forecast(offer).odds[0].outcomes[1].chance;
    expect([injured('keep-harm'), injured('stand-in:dot')]).toEqual([1, 0]);
    expect(wounds(game.play('stand-in:dot').pieces.dan)).toEqual([3, 0]);
  });

  test('the friend takes the Poison too, and is not injured by it', () => {
    const game = guarded({}, { L: 1, weapons: [gun({ criticals: { poison: 4 } })] }).play(shot, hits(1, 4));
    game.play('stand-in:dot', 9, 9, 9, 9);
    expect([wounds(game.pieces.dan), wounds(game.pieces.dot)]).toEqual([
      [0, 0],
      [3, 0],
    ]);
  });

  test.each(around(3))('a friend %s is offered, or not', (_, gap, within) => {
    expect(
      guarded({ at: southOf(DAN, gap) })
        .play(shot, hits(1, 3))
        .allows('stand-in:dot'),
    ).toBe(within);
  });

  test('nothing is asked if the friend has Harm, or if the model falls anyway', () => {
    expect(guarded({ harm: 1 }).play(shot, hits(1, 3)).pieces.dan.harm).toBe(1);
    expect(guarded({ rank: 'leader' }, {}, { E: 1 }).play(shot, hits(2, 3)).pieces.dan.fate).toBe(
      'incapacitated',
    );
  });
});

describe('Sprint', () => {
  const runner = () => bareTable({ attackers: { ann: { at: [2, 12], perks: ['sprint'] }, abe: [2, 14] } });

  test('it moves 10″ for 1 Fatigue, and Hurries 14″', () => {
    const game = runner().play(move('ann', [12, 12]));
    expect([game.pieces.ann.fatigue, details(game)]).toEqual([1, 'Sprint: +2″']);
    expect([16, 16.01].map((x) => runner().allows(move('ann', [x, 12])))).toEqual([true, false]);
  });

  test('under Movement Orders too', () => {
    expect(
      runner()
        .play(move('abe'))
        .play(follow('ann', [12, 12])).pieces.ann.fatigue,
    ).toBe(1);
  });
});

describe('Machine', () => {
  test('it passes Confusion without a roll', () => {
    const game = duel({}, { E: 1 }, { enemies: { dot: { at: southOf(DAN, 1), perks: ['machine'] } } });
    expect(game.play(shot, hits(3)).log.at(-1)).toBe('Machine: Dot ignores Confusion');
  });

  test.each(['poison', 'tranquilize'])('%s throws no dice for it', (effect) => {
    const game = duel({ L: 1, weapons: [gun({ criticals: { [effect]: 3 } })] }, { perks: ['machine'] });
    expect(game.play(shot, hits(1, 4)).pieces.dan.harm).toBe(1);
  });

  test('it takes no Chem', () => {
    const chems = [['psycho', 'stimpak', 'jet', 'med-x', 'nuka-cola', 'day-tripper'], ['buffout']];
    const game = duel({ perks: ['machine'], harm: 1, fatigue: 1 }, { perks: ['machine'] }, { chems });
    const uses = [
      fire('ann', 'dan', 'psycho'),
      'nuka-cola',
      ...['stimpak', 'jet', 'med-x', 'day-tripper'].map((chem) => give(chem, 'ann')),
    ];
    expect(uses.filter((use) => game.allows(use))).toEqual([]);
    expect(game.play(shot, hits(1, 3)).pieces.dan.harm).toBe(1);
  });
});

test.each(['disposable', 'machine'])('the loss of a model with %s Confuses nobody', (perk) => {
  const game = duel({}, { E: 1, perks: [perk] }, { enemies: { dot: southOf(DAN, 1) } }).play(shot, hits(3));
  expect(game.log.at(-1)).toMatch(/the loss of Dan Confuses nobody/);
});

describe('Medic', () => {
  const ward = (gap) =>
    duel({ perks: ['medic'], harm: 3 }, {}, { friends: { abe: { at: southOf(ANN, gap), harm: 3 } } });

  test('it removes 3 Harm from itself, or from a friend', () => {
    const harms = ({ pieces }) => [pieces.ann.harm, pieces.abe.harm];
    expect([harms(ward(1).play(patchUp('ann'))), harms(ward(0.5).play('patch-up:ann:abe'))]).toEqual([
      [0, 3],
      [3, 0],
    ]);
  });

  test.each(around(1))('a friend %s can be treated, or not', (_, gap, within) => {
    expect(ward(gap).allows('patch-up:ann:abe')).toBe(within);
  });
});

describe('Mythical', () => {
  test('it takes 2 Fatigue as each Round starts', () => {
    expect(duel({ perks: ['mythical'] }).finishRound().pieces.ann.fatigue).toBe(2);
  });

  test('it never flees', () => {
    const game = duel(
      {},
      { E: 1 },
      { enemies: { dot: { at: southOf(DAN, 1), fatigue: 2, perks: ['mythical'] } } },
    );
    expect(game.play(shot, hits(3), 9, 9).pieces.dot).toMatchObject({ fate: null, fatigue: 2 });
  });
});

describe('Rummaging', () => {
  const search = (perks, abe = {}, more = {}) =>
    duel({ perks }, {}, { friends: { abe: { at: southOf(ANN, 2), ...abe } }, search: [[11, 12]], ...more });
  const stash = (game) => game.state.stashes[0];

  test('Offerings gives up the find, and a Mythical friend recovers 1 Fatigue', () => {
    const game = search(['offerings'], { perks: ['mythical'], fatigue: 2 })
      .play(rummage('ann'), 5, 6)
      .play('offering:abe');
    expect([game.pieces.abe.fatigue, stash(game).caps, stash(game).chems]).toEqual([1, 0, []]);
    expect(search(['offerings'], { fatigue: 2 }).play(rummage('ann'), 5, 6).allows('offering:abe')).toBe(
      false,
    );
  });

  test('Sticky Fingers takes a second Chem within the same sum, and no third', () => {
    const game = search(['sticky-fingers']).play(rummage('ann'), 4, 5).play('take:stimpak');
    expect(game.choices).toEqual(['take:rad-x', 'take:psycho', 'take:nuka-cola', 'take:stimpak']);
    expect([stash(game.play('take:psycho')).chems, game.allows('take:psycho')]).toEqual([
      ['stimpak', 'psycho'],
      false,
    ]);
  });

  test('Fortune Finder adds a die of Caps to whatever is taken', () => {
    const found = (offer) =>
      stash(search(['fortune-finder']).play(rummage('ann'), 4, 5, 10).play(offer)).caps;
    expect([found('take:salvage'), found('take:psycho')]).toEqual([15, 10]);
  });

  test('Personal Stash takes 3 off a Common Chem, however many have it, and nothing off a Rare one', () => {
    const finds = (...faces) =>
      search(['personal-stash'], { perks: ['personal-stash'] }).play(rummage('ann'), faces);
    expect([
      finds(6, 6).allows('take:jet'),
      finds(6, 5).allows('take:jet'),
      finds(9, 8).allows('take:med-x'),
    ]).toEqual([true, false, false]);
  });

  test('a Spotter lets a friend roll one die again, before any Radiation', () => {
    const game = search([], { perks: ['spotter'] })
      .play(rummage('ann'), 10, 3)
      .play('again:10', 7)
      .play('take:salvage');
    expect([stash(game).caps, stash(game).parts, game.at('search-1')]).toEqual([7, 3, null]);
  });

  test.each(around(4))('a Spotter with Charisma 4, %s, helps or not', (_, gap, within) => {
    const game = search(['spotter'], { perks: ['spotter'], at: southOf(ANN, gap) }).play(
      rummage('ann'),
      2,
      3,
    );
    expect(game.allows('again:2')).toBe(within);
  });
});

describe('more Luck in an attack', () => {
  test.each(around(3))('Atom’s Glow, with Radiation %s', (_, gap, within) => {
    const token = [20, 6];
    const at = westOfToken(token, gap);
    const glowing = (ann, dan) => duel({ perks: ['atoms-glow'], ...ann }, dan, { radiation: [token] });
    expect([luckDice(glowing({}, { at }), shot), luckDice(glowing({ at }, { at: [10, 20] }), shot)]).toEqual([
      +within,
      +within,
    ]);
  });

  test('Rifleman has it with a Rifle, which triggers a Critical Effect', () => {
    const armed = (type) =>
      duel({ perks: ['rifleman'], weapons: [gun({ type, criticals: { maim: true } })] });
    expect(armed('rifle').forecast(shot).notes).toContain('Rifleman: +1 Luck');
    const game = armed('rifle').play(shot, hits(1, 4));
    expect([game.pieces.dan.harm, details(game)]).toEqual([2, expect.stringContaining('Rifleman: +1 Luck')]);
    expect(armed('pistol').play(shot, hits(1, 3)).pieces.dan.harm).toBe(1);
  });

  test('Big Leagues has it in a Brawl', () => {
    const perks = ['big-leagues'];
    expect(
      duel({ perks, at: westOf(DAN) }, { E: 2 }).play(punch('ann', 'dan'), 1, 10, 1).pieces.dan.injuries,
    ).toBe(1);
    expect(luckDice(duel({ perks }), shot)).toBe(0);
  });

  test('it survives a roll that is changed by hand', () => {
    const game = duel({ perks: ['rifleman'], L: 1 });
    game.state = {
      ...game.state,
      pieces: {
        ...game.pieces,
        ann: { ...game.pieces.ann, nextRolls: { attack: { dice: 1, modifier: 0, reason: 'agreed' } } },
      },
    };
    expect(luckDice(game, shot)).toBe(2);
  });
});

test.each(around(14))('a Gunslinger’s 10″ Pistol at %s is in Range, or not', (_, gap, within) => {
  const game = duel(
    { perks: ['gunslinger'], weapons: [gun({ type: 'pistol', range: 10 })] },
    { at: eastOf(ANN, gap) },
  );
  expect(game.play(shot, hits(0, within ? 3 : 2)).applied.includes('unlucky')).toBe(!within);
});

describe('Try Outs', () => {
  const recruit = (more = {}) =>
    duel(
      { at: westOf(DAN), perks: ['try-outs'], weapons: [blade({ traits: { unwieldy: 6 } })] },
      { harm: 1 },
      { friends: { boss: { at: [10, 4], rank: 'leader' } }, ...more },
    );

  test('it has +2 Strength in sight of its Leader, against Unwieldy too', () => {
    expect(recruit().play(strike('ann', 'dan'), 6, 6, 6, 6).pieces.dan.injuries).toBe(1);
  });

  test('and not out of sight', () => {
    expect(
      recruit({ terrain: [tall([8, 7], [16, 8])] }).play(strike('ann', 'dan'), 6, 6, 6).pieces.dan.harm,
    ).toBe(1);
  });
});

test.each(around(3))('Self-Destruct gives 1 Harm to all %s, or not, and never injures', (_, gap, within) => {
  const enemies = { dot: { at: southOf(DAN, 1), rank: 'leader', harm: 3 } };
  const game = duel(
    {},
    { E: 1, perks: ['self-destruct'] },
    { friends: { abe: northOf(DAN, gap) }, enemies },
  ).play(shot, hits(3));
  expect([game.pieces.abe.harm, wounds(game.pieces.dot)]).toEqual([Number(within), [3, 0]]);
});

test('nobody blocks a Sniper’s Rifle, and its target is still not Wide Open', () => {
  const aimed = (type) =>
    duel({ perks: ['sniper'], weapons: [gun({ type })] }, {}, { enemies: { dot: [14, 12.7] } });
  const game = aimed('rifle').play(shot, hits(1, 2));
  expect([game.pieces.dan.harm, game.applied.includes('sniper')]).toEqual([1, true]);
  expect(aimed('pistol').play(shot).allows('block:dot')).toBe(true);
});

test('Sic ’Em takes Movement Orders from across the table', () => {
  const game = duel({}, {}, { friends: { dog: { at: [30, 2], perks: ['sic-em'] }, abe: [30, 20] } }).play(
    move('ann'),
  );
  expect([game.allows(follow('dog', [25, 2])), game.allows(follow('abe'))]).toEqual([true, false]);
});

test.each(around(6))('Inspirational with Charisma 4 reaches a friend %s, or not', (_, gap, within) => {
  const game = duel({ perks: ['inspirational'] }, {}, { friends: { abe: southOf(ANN, gap) } });
  expect([
    game.allows(fire('ann', 'dan', 'support:abe')),
    game.play(move('ann')).allows(follow('abe')),
  ]).toEqual([within, within]);
});

describe('Lucky Charm', () => {
  const tired = (tokens) => duel({ fatigue: 2, L: 3, perks: ['lucky-charm'] }, {}, { ploys: [tokens, 0] });
  const tokens = (game) => game.state.stashes[0].ployTokens;
  const wind = give('second-wind', 'ann');

  test('it tests 4L when the last token is spent, and not before', () => {
    expect(
      [tired(1).play(wind, 9, 9, 9, 3), tired(1).play(wind, 9, 9, 9, 4), tired(3).play(wind)].map(tokens),
    ).toEqual([1, 0, 2]);
  });

  test('after a Lucky Break, it waits for the attack to end', () => {
    const game = duel(
      {},
      {},
      { friends: { abe: { at: [2, 2], L: 3, perks: ['lucky-charm'] } }, ploys: [1, 0] },
    );
    game.play(shot, hits(0, 3)).play('lucky-break', hits(1, 3), hits(1, 4));
    expect([tokens(game), game.log.slice(-2)]).toEqual([
      1,
      ['Dan takes 1 Harm', 'Lucky Charm: Abe tests its Luck'],
    ]);
  });
});

describe('Stealth Boy', () => {
  const hidden = (gap, more) =>
    duel({ weapons: [gun(), bomb()] }, { at: eastOf(ANN, gap), perks: ['stealth-boy'] }, more);

  test.each(around(4))('it can be shot from %s by Perception 4, or not', (_, gap, within) => {
    expect(hidden(gap).refusal(shot)?.split(':')[0]).toBe(within ? undefined : 'stealth-boy');
  });

  test('a supporter must be as near, and a blast need not', () => {
    expect(
      hidden(3, { friends: { abe: southOf(ANN, 4) } }).refusal(fire('ann', 'dan', 'support:abe')),
    ).toMatch(/^stealth-boy/);
    expect(hidden(6).play(lob('ann', eastOf(ANN, 6)), hits(1, 2)).pieces.dan.harm).toBe(1);
  });
});

describe('Keep Up', () => {
  const pair = (ann = {}, gap = 0) => {
    const { at = ANN } = ann;
    return duel(
      { rank: 'champion', ...ann },
      {},
      { friends: { dog: { at: westOf(at, gap), perks: ['keep-up'] } } },
    );
  };

  test('it follows to the nearest place in contact, for no Fatigue', () => {
    const game = pair()
      .play(move('ann', [13, 12]))
      .play('follow');
    expect([game.at('dog'), game.pieces.dog.fatigue]).toEqual([[11.82, 12], 0]);
  });

  test('or to any other place in contact', () => {
    const game = pair().play(move('ann', [10, 5]));
    const to = (gap) => ({ offer: 'keep-up', point: pointAt(northOf([10, 5], gap)) });
    expect([game.allows(to(0.001)), game.refusal(to(0.1))]).toEqual([
      true,
      expect.stringMatching(/must touch Ann/),
    ]);
  });

  test('after a Back Off too', () => {
    expect(
      pair({ at: westOf(DAN) })
        .play(backOff('ann', [14, 10.3]))
        .allows('follow'),
    ).toBe(true);
  });

  test('but not a Grunt, or a Champion that it did not touch', () => {
    const asks = (game) => game.play(move('ann', [13, 12])).allows('follow');
    expect([asks(pair({ rank: 'grunt' })), asks(pair({}, 0.1))]).toEqual([false, false]);
  });
});

describe('Flight', () => {
  const flyer = (at, more) => duel({ at, perks: ['flight'] }, {}, more);

  test('it crosses tall terrain, but cannot end in it', () => {
    const game = flyer(ANN, { terrain: [tall([8, 14], [12, 16])] });
    expect([game.allows(move('ann', [10, 18])), game.refusal(move('ann', [10, 15]))]).toEqual([
      true,
      'terrain: Blocked by the shack',
    ]);
  });

  test('it may stop within 1″ of an enemy, but not pass through one', () => {
    expect([
      flyer(ANN).allows(move('ann', westOf(DAN, 0.5))),
      flyer(ANN).allows(move('ann', [18, 12])),
    ]).toEqual([true, false]);
  });

  test('it may Get Moving while Engaged, which is no charge if it stays', () => {
    expect(flyer(westOf(DAN)).allows(move('ann', [8, 12]))).toBe(true);
    expect(flyer(westOf(DAN)).play(move('ann')).diceFor(punch('ann', 'dan'))).toBe(2);
  });
});

describe('Toughness', () => {
  const tough = (weapon = {}, ann = {}) =>
    duel({ weapons: [gun(weapon)], ...ann }, { E: 1, perks: ['toughness'] });

  test('a pass leaves it at full Harm with no Injury, once', () => {
    const game = tough({ traits: { fast: true } }).play(shot, hits(2, 3), 10, 1);
    expect(game.pieces.dan).toMatchObject({ harm: 3, injuries: 0, fate: null });
    expect(game.play(shot, hits(2, 6)).pieces.dan.fate).toBe('incapacitated');
  });

  test('a fail fells it', () => {
    expect(tough().play(shot, hits(2, 3), 2, 2).pieces.dan.fate).toBe('incapacitated');
  });

  test('the Critical Effect comes after it', () => {
    const game = tough({ criticals: { poison: 1 } }, { L: 1 }).play(shot, hits(2, 4), 1, 10, 9);
    expect(wounds(game.pieces.dan)).toEqual([3, 1]);
  });

  test('it holds against Meltdown', () => {
    const game = duel(
      { L: 1, weapons: [gun({ criticals: { meltdown: true } })] },
      { health: 1, perks: ['toughness'] },
    );
    expect(game.play(shot, hits(1, 4), 9, 9, 4, 9).pieces.dan).toMatchObject({ harm: 3, fate: null });
  });
});

test.each(['all-the-toys', 'programmed', 'beast'])(
  '%s changes no attack, and says that it is for a campaign',
  (perk) => {
    const played = (perks) => duel({ perks }, { perks }).play(shot, hits(2, 3)).events;
    expect(played([perk])).toEqual(played(undefined));
    const entry = skirmish
      .rulebook(skirmish.scenarios[0])
      .flatMap(({ entries }) => entries)
      .find(({ id }) => id === perk);
    expect([describePerk(perk), entry.passages[0].text]).toEqual(
      Array(2).fill(expect.stringContaining('Between games')),
    );
  },
);

describe('by a correction', () => {
  const set = (stat, value) => ({ kind: 'stat', piece: 'dan', stat, value, reason: 'agreed' });

  test.each(PERK_IDS)('a model can be given %s', (perk) => {
    expect(duel().correct(set(`profile.perks.${perk}`, 1)).pieces.dan.profile.perks).toEqual([perk]);
  });

  test('a model that loses Burly or Med-X keeps only the wounds that it can hold', () => {
    const game = duel({}, { harm: 4, injuries: 2, perks: ['burly'], doses: ['med-x'] });
    game.correct(set('profile.perks.burly', 0)).correct(set('doses.med-x', 0));
    expect(wounds(game.pieces.dan)).toEqual([3, 1]);
  });

  test('a weapon can be given a trait or a Critical Effect', () => {
    const game = duel()
      .correct(set('profile.weapons.0.traits.big-swing', 6))
      .correct(set('profile.weapons.0.criticals.seize', 1));
    expect(game.pieces.dan.profile.weapons[0]).toMatchObject({
      traits: { 'big-swing': 6 },
      criticals: { seize: true },
    });
  });
});

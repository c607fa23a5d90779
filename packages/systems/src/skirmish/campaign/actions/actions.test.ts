import { ScriptedDice } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { skirmish } from '../../system.ts';
import { campaign } from '../index.ts';
import { begun, chancesIn, fourModels, model, Told } from '../testing/told.ts';

const numbered = (changes = {}) => ({
  models: fourModels(changes).map((each, index) => ({ ...each, id: index + 1 })),
});

test('looking into a Story Action costs nothing, and each may repeat', () => {
  const told = begun()
    .pick('scout')
    .pick('scout:Glowmire')
    .pick('back')
    .pick('back')
    .pick('barter')
    .pick('back');
  expect(told.story.phase.actions).toBe(2);
  told.pick('barter').pick('barter:Glowmire', 3).pick('barter').pick('barter:Glowmire', 4);
  expect([told.story.caps, told.step]).toEqual([7, undefined]);
});

test('an Action that no model can take says so of them all', () => {
  const fates = { Boss: 'late', Champ: 'late', Hand: 'late', Kid: 'late' };
  const reasons = (told) => ['train', 'modify'].map((id) => told.choice(id).unavailable);
  expect(reasons(begun({}, {}, { fates }))).toEqual(Array(2).fill('No model reached the table in this game'));
  const alone = begun(
    { experience: 9, parts: 9, storyActions: 1 },
    {},
    { fates: { ...fates, Kid: undefined } },
  );
  expect(
    reasons(alone.pick('train').pick('train:4', 1, 1).pick('raise:S').pick('modify').pick('modify:4:1:die')),
  ).toEqual([
    'No model that played can take another Upgrade now',
    'No weapon that played can take another modification now',
  ]);
});

describe('recruit', () => {
  const reasons = (told) => told.step.choices.slice(0, 3).map(({ unavailable }) => unavailable);

  test('hires any number for one Action, at their Ratings, and they cannot train yet', () => {
    const told = begun({ caps: 100, experience: 9 })
      .pick('recruit')
      .pick('hire:2')
      .pick('hire:3')
      .pick('done');
    expect([told.story.caps, told.story.phase.actions, told.summary.reputation]).toEqual([50, 1, 165]);
    expect(told.pick('train').choice('train:6').unavailable).toBe('Hand 2 did not play');
  });

  test('keeps the limits on Leaders, Champions and Grunts', () => {
    expect(reasons(begun({ caps: 100 }).pick('recruit').pick('hire:2'))).toEqual([
      'The crew has a Leader',
      'At Tier 1 a crew has at most 3 Champions, with its Leader',
      undefined,
    ]);
    const models = [model('Boss', 'leader'), ...[...'ABCDE'].map((name) => model(name, 'grunt'))];
    expect(begun({ caps: 100 }, { models }).choice('recruit').unavailable).toBe(
      'A crew has at most 5 Grunts per Champion',
    );
  });

  test.each([
    [{ tier: 2 }, 4],
    [{ tier: 3 }, 5],
    [{ faction: { champions: [6, 6, 6] } }, 6],
  ])('with %j has room for %i Champions', (more, most) => {
    const told = begun({ caps: 500 }, more).pick('recruit');
    for (let had = 2; had < most; had += 1) told.pick('hire:2');
    expect(reasons(told)[1]).toContain(`at most ${most} Champions`);
  });

  test('offers a model as it was hired, and not as it has become', () => {
    const told = begun({ caps: 30, experience: 9 })
      .pick('train')
      .pick('train:2', 1, 1)
      .pick('raise:S')
      .pick('done')
      .pick('finish');
    told.play({ id: 'next' }).pick('begin').pick('recruit');
    told.pick(told.step.choices.find(({ label }) => label === 'Champ').id);
    expect(told.model('Champ 2')).toMatchObject({ rating: 30, stats: { S: 4 } });
  });

  test('offers its ready-made faction’s models, even those that it never had', () => {
    const gang = parse(skirmish.formats.force.texts[1]);
    const told = new Told({ ...gang, id: 'mine', models: gang.models.slice(0, 4) })
      .play()
      .pick('begin')
      .pick('home:Glowmire')
      .pick('recruit');
    expect(told.open.map((id) => told.choice(id).label)).toContain('Loudmouth');
  });

  test('takes a name, if it is free', () => {
    const { file, step } = begun({ caps: 20 }).pick('recruit');
    const hire = (name) =>
      campaign.choose(file, { turn: step.turn, choice: 'hire:3', name }, new ScriptedDice());
    expect(hire(' Joe ').force.models.at(-1).name).toBe('Joe');
    expect([hire('Kid'), hire(' ')].map(({ refusal }) => refusal.text)).toEqual([
      'The crew already has a model named Kid',
      'A name has 1 to 40 characters',
    ]);
  });
});

describe('recuperate', () => {
  const hurt = (injuries, changes = {}, how = {}) =>
    begun({ careers: [{ id: 2, injuries }] }, numbered(changes), how);

  test('restores a stat on a pass of 2E, and nothing on a fail', () => {
    const told = hurt(['S']);
    expect(chancesIn(told.choice('recuperate').odds[0])).toEqual({
      'Restores a stat': 0.64,
      'Stays injured': 0.36,
    });
    expect(told.pick('recuperate', 5, 10).model('Champ').stats.S).toBe(4);
    expect([
      told.pick('recuperate', 5, 4).model('Champ').stats.S,
      told.summary.units[1].injuries,
      told.step,
    ]).toEqual([5, [], undefined]);
  });

  test('lets the owner pick one of several', () => {
    const told = hurt(['S', 'A']).pick('recuperate', 5, 4).pick('restore:A');
    expect([told.summary.units[1].injuries, told.step.id]).toEqual([['−1 Strength'], 'actions']);
  });

  test('has one more die with a Medic', () => {
    expect(
      hurt(['S'], { hand: { perks: ['medic'] } })
        .pick('recuperate', 9, 9, 1)
        .model('Champ').stats.S,
    ).toBe(5);
  });

  test('does nothing for this game’s injury, nor for the Absent', () => {
    const how = { fates: { Champ: 'down' } };
    for (const told of [hurt([], {}, how).pick('roll', 2, 1), hurt(['S'], {}, how).pick('roll', 2, 7)])
      expect(told.choice('recuperate').unavailable).toBe('The injured are Absent, or were hurt in this game');
  });
});

describe('barter', () => {
  const market = () => begun({ control: [{ location: 'Glowmire', points: 3 }] }).pick('barter');

  test.each([
    [[3, 9, 1], 9],
    [[7, 2, 7], 14],
    [[10, 10, 10], 30],
  ])('%j gives %i Caps', (faces, caps) => {
    expect(market().pick('barter:Glowmire', ...faces).story.caps).toBe(caps);
  });

  test('shows odds that agree with every fall of the dice', () => {
    const ways = {};
    for (let fall = 0; fall < 1000; fall += 1) {
      const faces = [...String(fall).padStart(3, '0')].map((digit) => Number(digit) + 1);
      const caps = faces.filter((face) => face === Math.max(...faces)).reduce((a, b) => a + b);
      ways[`${caps} Caps`] = (ways[`${caps} Caps`] ?? 0) + 1;
    }
    const expected = Object.entries(ways).map(([label, count]) => [label, count / 1000]);
    expect(chancesIn(market().choice('barter:Glowmire').odds[0])).toEqual(Object.fromEntries(expected));
  });
});

describe('scout', () => {
  const sent = () => begun().pick('scout').pick('scout:Pylon Ridge');

  test('gives a point for each Hit of 2P, Luck included', () => {
    expect(chancesIn(sent().choice('send:3').odds[0])).toEqual({
      Absent: 0.36,
      '1 Scouting Point': 0.384,
      '2 Scouting Points': 0.192,
      '3 Scouting Points': 0.064,
    });
    expect(sent().pick('send:3', 4, 1, 2).summary.scouting).toEqual([{ location: 'Pylon Ridge', points: 3 }]);
  });

  test('makes a model that fails Absent, for the rest of the phase and the next game', () => {
    const told = sent().pick('send:3', 5, 10);
    expect([told.summary.scouting, told.model('Hand')]).toEqual([[], undefined]);
    expect(told.pick('scout').pick('scout:Glowmire').choice('send:3').unavailable).toBe('Hand is Absent');
  });
});

describe('train', () => {
  const gym = (changes = {}, story = {}, more = {}, how = {}) =>
    begun({ experience: 19, ...story }, { ...numbered(changes), ...more }, how).pick('train');
  const after = (upgrades) => ({ careers: [2, 3].map((id) => ({ id, upgrades })) });

  test.each([3, 4, 4, 5, 5, 6, 7].map((price, had) => [had, price]))(
    'after %i Upgrades costs a Champion %i, and a Grunt 1 less',
    (had, price) => {
      const told = gym({}, after(Array(had).fill('C')), { tier: 3 });
      expect(told.choice('train:3').cost).toBe(`${price - 1} Experience`);
      expect(told.pick('train:2', 1, 1).story.experience).toBe(20 - price);
    },
  );

  test.each([...[...'SPPECCIA'], 'SPECIA', ['L', 'health']].map((stats, index) => [index + 1, [...stats]]))(
    'a %i raises %j, with Perception and Charisma as favourites',
    (face, stats) => {
      expect(gym().pick('train:2', face, face).open).toEqual(stats.map((stat) => `raise:${stat}`));
    },
  );

  test.each([
    ['C', 5, 3],
    ['I', 5, 3],
    ['S', 8, 5],
    ['P', 8, 5],
    ['A', 8, 5],
    ['E', 10, 8],
    ['L', 10, 8],
    ['health', 15, 10],
  ])('%s adds %i to a Champion’s Rating, and %i to a Grunt’s', (stat, champion, grunt) => {
    const told = gym()
      .pick('train:2', 9, 10)
      .pick(`raise:${stat}`)
      .pick('train:3', 9, 10)
      .pick(`raise:${stat}`);
    const { stats, health, rating } = told.model('Champ');
    expect([rating, told.model('Hand').rating, told.story.phase.actions]).toEqual([
      30 + champion,
      20 + grunt,
      1,
    ]);
    expect({ ...stats, health }[stat]).toBe({ L: 2, health: 3 }[stat] ?? 5);
  });

  test('stops stats at 9, Luck at 5 and Health after one rise, and such a die may be rolled again', () => {
    const told = gym({ champ: { stats: { S: 9, L: 5 } } }, after(['health'])).pick('train:2', 1, 10);
    expect(told.open).toEqual(['again:1', 'again:10']);
    expect(told.pick('again:10', 4).open).toEqual(['raise:E', 'again:1']);
  });

  test('makes no room for an injury', () => {
    const told = gym({ champ: { stats: { S: 8 } } }, { careers: [{ id: 2, injuries: ['S'] }] }).pick(
      'train:2',
      1,
      4,
    );
    expect(told.choice('raise:S').unavailable).toBe('Strength stops at 9');
  });

  test('adds a perk that the model has the stat for with every second Upgrade, unless it is a Beast', () => {
    const told = gym({ hand: { perks: ['beast'] } }, after(['C']))
      .pick('train:2', 8, 8)
      .pick('raise:A');
    expect(told.choice('learn:toughness').unavailable).toBe('It needs Endurance 6');
    expect(told.pick('learn:gunslinger').model('Champ').perks).toEqual(['gunslinger']);
    expect(told.pick('train:3', 1, 1).pick('raise:S').step.id).toBe('train');
  });

  test('says why a model cannot', () => {
    const told = gym(
      { hand: { perks: ['programmed'] } },
      { careers: [{ id: 2, upgrades: ['S', 'S', 'S'] }] },
      {},
      { fates: { Kid: 'late' } },
    );
    told.pick('train:1', 1, 1).pick('raise:S');
    expect(told.choice('train').unavailable).toBeDefined();
    const { file } = told.edit(({ story }) => ({
      story: { ...story, phase: { ...story.phase, step: 'train', isPaid: false } },
    }));
    expect(campaign.stepOf(file).choices.flatMap(({ unavailable }) => unavailable ?? [])).toEqual([
      'Boss has trained in this Story Phase',
      'At Tier 1 a model has at most 3 Upgrades',
      'Hand is Programmed',
      'Kid did not play',
    ]);
  });

  test('is paid in Parts with All the Toys', () => {
    expect(
      gym({ champ: { perks: ['all-the-toys'] } }, { parts: 3 }).pick('train:2', 1, 1).story,
    ).toMatchObject({ parts: 0, experience: 20 });
  });
});

describe('modify', () => {
  const bench = (changes = {}) => begun({ parts: 20 }, numbered(changes)).pick('modify');

  test.each([
    ['range', 2, 4, { range: 22 }],
    ['maim', 3, 6, { criticals: { maim: true } }],
    ['pierce', 3, 6, { criticals: { pierce: true } }],
    ['die', 4, 8, { dice: 3, stat: 'P' }],
  ])('%s costs %i Parts and adds %i Rating', (id, parts, rating, weapon) => {
    const told = bench().pick(`modify:2:1:${id}`);
    expect([told.story.parts, told.model('Champ')]).toMatchObject([
      20 - parts,
      { rating: 30 + rating, weapons: [weapon] },
    ]);
    expect(told.model('Boss').weapons).toMatchObject([{ range: 18, dice: 2 }]);
  });

  test('says what each would do', () => {
    expect(['range', 'maim', 'die'].map((id) => bench().choice(`modify:2:1:${id}`).detail)).toEqual([
      'From 18″ to 22″. +4 Rating',
      'Critical Effect: 1 more Harm. +6 Rating',
      'From 2P to 3P. +8 Rating',
    ]);
  });

  test('is once a phase for a weapon, once for each kind, and once in all for a Grunt’s', () => {
    const told = bench().pick('modify:2:1:die').pick('modify:3:1:die');
    expect(told.choice('modify:2:1:maim').unavailable).toBe('It has been modified in this Story Phase');
    told.pick('done').pick('finish').play({ id: 'next' }).pick('begin').pick('modify');
    expect(['2:1:die', '2:1:maim', '3:1:maim'].map((id) => told.choice(`modify:${id}`).unavailable)).toEqual([
      'It has had this modification',
      undefined,
      'A Grunt’s weapon has one modification in all',
    ]);
  });

  test('gives a melee weapon no Range, and no weapon what it has', () => {
    const told = bench({
      champ: { weapons: [{ name: 'Axe', type: 'melee', test: '3S', criticals: { maim: true } }] },
    });
    expect(told.open.filter((id) => id.startsWith('modify:2'))).toEqual([
      'modify:2:1:pierce',
      'modify:2:1:die',
    ]);
  });
});

import { readFileSync } from 'node:fs';
import { ScriptedDice } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { openFile, writeForce } from '../../files/index.ts';
import { skirmish } from '../system.ts';
import { campaign } from './index.ts';
import { begun, chancesIn, fourModels, gameOf, model, newCrew, seasoned, Told } from './testing/told.ts';

const { stories } = skirmish;
const NO_DICE = new ScriptedDice();
const held = (...pairs) => pairs.map(([location, points]) => ({ location, points }));
const wounded = (name, more = {}, story = {}) => begun(story, more, { fates: { [name]: 'down' } });

test('the system loads it on demand', async () => {
  expect(await stories.loadCampaign()).toBe(campaign);
});

describe('a crew’s first game', () => {
  const first = (more = {}, how = {}) =>
    new Told(newCrew(more)).play({ fates: { Boss: 'down' }, ...how }).pick('begin');

  test('has no wounds, gives a Home Turf, and banks what was left of the 250, once', () => {
    const told = first().pick('home:Glowmire');
    expect(told.summary).toMatchObject({
      caps: 135,
      experience: 2,
      home: 'Glowmire',
      control: held(['Glowmire', 1]),
    });
    expect(told.pick('finish').play({ id: 'next' }).pick('begin').story.caps).toBe(135);
  });

  test('banks nothing for a veteran, nor for models that were deleted after the game', () => {
    expect(first({ veteran: true }).pick('home:Glowmire').story.caps).toBe(0);
    expect(
      first()
        .edit(({ models }) => ({ models: models.slice(0, 2) }))
        .pick('home:Glowmire').story.caps,
    ).toBe(135);
  });

  test('sends Control that is won in the Wasteland to Home Turf', () => {
    const told = first(
      {},
      { scenario: 'cattle-drive', winner: 0, faces: [1, 1, 1, 1], location: 'The Wasteland' },
    );
    expect(told.open).toHaveLength(5);
    expect(told.pick('home:Glowmire').summary.control).toEqual(held(['Glowmire', 3]));
  });
});

describe('wounds', () => {
  test('1 kills, and the fallen keep their story', () => {
    const told = begun({}, {}, { fates: { Boss: 'down' }, kills: 2 }).pick('roll', 1);
    expect(told.summary.fallen).toMatchObject([{ name: 'Boss', games: 1, kills: 2, game: 'game' }]);
    expect(told.summary.reputation).toBe(70);
  });

  test.each([2, 3, 4, 5])('%i injures a Champion, and not a Grunt', (face) => {
    expect(wounded('Champ').pick('roll', face, 1).model('Champ').stats.S).toBe(3);
    expect(wounded('Hand').pick('roll', face).lines[0]).toBe('Hand recovers');
  });

  test.each([6, 7, 8, 9])('%i does nothing', (face) => {
    const told = wounded('Champ').pick('roll', face);
    expect([told.lines[0], told.story.experience]).toEqual(['Champ recovers', 2]);
  });

  test('10 gives 1 Experience', () => {
    expect(wounded('Hand').pick('roll', 10).story.experience).toBe(2);
  });

  test.each([...'SPECIA'].map((stat, index) => [index + 1, stat]))(
    'an injury of %i lowers %s, and not the Rating',
    (face, stat) => {
      const { stats, rating } = wounded('Champ').pick('roll', 2, face).model('Champ');
      expect([stats, rating]).toEqual([{ S: 4, P: 4, E: 4, C: 4, I: 4, A: 4, L: 1, [stat]: 3 }, 30]);
    },
  );

  test.each([7, 8, 9, 10])('an injury of %i makes it Absent for one game', (face) => {
    const told = wounded('Champ').pick('roll', 2, face).pick('finish');
    expect([told.model('Champ'), told.summary.reputation]).toEqual([undefined, 85]);
    expect(told.play({ id: 'next' }).pick('begin').model('Champ')).toBeDefined();
    expect(told.summary.units[1]).toMatchObject({ games: 1, isAbsent: false });
  });

  test('so does one to a stat that is already lowered, or at 1', () => {
    const hurt = wounded('Champ', {}, { careers: [] }).pick('roll', 2, 1).pick('finish');
    hurt
      .play({ id: 'next', fates: { Champ: 'down' } })
      .pick('begin')
      .pick('roll', 2, 1);
    const weak = wounded('Champ', { models: fourModels({ champ: { stats: { S: 1 } } }) }).pick('roll', 2, 1);
    expect([hurt, weak].map(({ file }) => [file.models[1].absent, file.models[1].stats.S])).toEqual([
      [true, 3],
      [true, 1],
    ]);
  });

  test('are not rolled for the Tranquilized, nor for those that fled', () => {
    expect(begun({}, {}, { fates: { Champ: 'asleep', Hand: 'fled' } }).step.id).toBe('actions');
  });

  test('show their exact odds', () => {
    const [champion, grunt] = begun({}, {}, { fates: { Champ: 'down', Hand: 'down' } })
      .choice('roll')
      .odds.map(chancesIn);
    const wiser = { 'Recovers, and the crew gains 1 Experience': 0.1 };
    expect(champion).toEqual({
      Dead: 0.1,
      'Injured: −1 to a stat': 0.24,
      'Injured: Absent': 0.16,
      Recovers: 0.4,
      ...wiser,
    });
    expect(grunt).toEqual({ Dead: 0.1, Recovers: 0.8, ...wiser });
  });

  test('never kill a crew’s last model, nor leave it with nobody to play', () => {
    const told = wounded('Boss', { models: [model('Boss', 'leader')] })
      .pick('roll', 1, 9)
      .pick('finish');
    expect(told.crew.models).toHaveLength(1);
  });

  test('take a dead model’s picture with it, and leave the others’ in a draft', () => {
    const told = wounded('Kid');
    told.edit(({ models }) => ({
      pictures: [
        { unit: 'Kid', image: 'a' },
        { unit: 'Boss', image: 'b' },
      ],
      models: models.map((each) => ({ ...each, picture: each.name })),
    }));
    const { pictures, models } = told.pick('roll', 1).file;
    expect([pictures, models.map(({ picture }) => picture)]).toEqual([
      [{ unit: 'Boss', image: 'b' }],
      ['Boss', 'Champ', 'Hand'],
    ]);
  });
});

describe('a lost Leader', () => {
  const ranks = (told) => told.crew.models.map(({ name, rank }) => `${name} ${rank}`);

  test('has a Champion stand in, or else a Grunt, until another is hired', () => {
    const told = wounded('Boss', {}, { caps: 45 }).pick('roll', 1).pick('finish');
    expect(ranks(told)).toEqual(['Champ leader', 'Hand grunt', 'Kid grunt']);
    told
      .play({ id: 'next', fates: { Champ: 'down' } })
      .pick('begin')
      .pick('roll', 1);
    expect(ranks(told)).toEqual(['Hand leader', 'Kid grunt']);
    expect(skirmish.readForce(told.file)).toEqual(told.crew);
    expect(ranks(told.pick('recruit').pick('hire:1'))).toEqual(['Hand grunt', 'Kid grunt', 'Boss 2 leader']);
  });

  test.each(['beast', 'programmed'])('is never replaced by a model that is %s', (perk) => {
    const told = wounded('Boss', { models: fourModels({ champ: { perks: [perk] } }) }).pick('roll', 1);
    expect(ranks(told)).toEqual(['Champ champion', 'Hand leader', 'Kid grunt']);
  });
});

describe('the outcome', () => {
  test('gives Experience for finishing, for a failed Test and for a fallen Champion', () => {
    const storyFacts = [
      { tier: 1, hasFailedTest: true },
      { tier: 1, hasFailedTest: false },
    ];
    expect(begun().story.experience).toBe(1);
    expect(begun({}, {}, { state: { storyFacts } }).story.experience).toBe(2);
    expect(begun({}, {}, { fates: { Boss: 'asleep', Champ: 'asleep' } }).story.experience).toBe(2);
  });

  test('of Cattle Drive is spent: its Control barters, and its Caps hire', () => {
    const told = begun({}, {}, { scenario: 'cattle-drive', winner: 0, faces: [4, 3, 2, 1] }).pick('stay');
    expect([told.story.caps, told.choice('recruit').unavailable]).toEqual([
      10,
      'It costs 20 Caps, and the crew has 10',
    ]);
    told.pick('barter').pick('barter:Dry Wells', 6, 6).pick('recruit').pick('hire:3');
    expect([told.story.caps, told.crew.models.length, told.step]).toEqual([2, 5, undefined]);
  });

  test('of Trapped! is spent: a third Story Action, which trains with its Experience', () => {
    const told = begun({}, {}, { winner: 0 });
    expect(told.step.prompt).toMatch(/^3 Story Actions/);
    told.pick('barter').pick('barter:Glowmire', 1).pick('barter').pick('barter:Glowmire', 1);
    told.pick('train').pick('train:3', 1, 1).pick('raise:S');
    expect([told.story.experience, told.story.storyActions, told.model('Hand').stats.S, told.step]).toEqual([
      0,
      0,
      5,
      undefined,
    ]);
  });

  test('keeps an extra Story Action that is not taken', () => {
    expect(begun({}, {}, { winner: 0 }).pick('finish').story.storyActions).toBe(1);
  });

  test.each([
    ['Glowmire', 1],
    ['Dry Wells', 0],
  ])('takes Control in %s down to %i at least', (location, left) => {
    const told = new Told(seasoned({ control: held(['Glowmire', 2], ['Dry Wells', 1]) })).play({ location });
    told.edit(({ story }) => ({
      story: {
        ...story,
        waiting: [{ ...story.waiting[0], winnings: { ...story.waiting[0].winnings, control: -2 } }],
      },
    }));
    expect(told.pick('begin').story.control.find((each) => each.location === location).points).toBe(left);
  });

  test('has a crew over its limit give up the excess for 1 Experience, and then move its Home Turf', () => {
    const control = held(['Glowmire', 1], ['Pylon Ridge', 4]);
    const told = begun({ control }, {}, { scenario: 'cattle-drive', winner: 0, faces: [1, 1, 1, 1] });
    expect(told.open).toEqual([
      'cede:1:Pylon Ridge',
      'cede:2:Pylon Ridge',
      'cede:1:Dry Wells',
      'cede:2:Dry Wells',
    ]);
    told.pick('cede:1:Dry Wells').pick('cede:1:Pylon Ridge');
    expect([told.story.experience, told.open]).toEqual([2, ['home:Pylon Ridge', 'stay']]);
    expect(told.pick('home:Pylon Ridge').summary.home).toBe('Pylon Ridge');
  });

  test('loses Common Chems, and keeps or sells Rare ones', () => {
    const told = begun(
      {},
      { chems: ['jet', 'whiskey', 'med-x'] },
      { stash: { chems: ['jet', 'med-x', 'day-tripper', 'psycho'] } },
    );
    expect(told.open).toEqual(['sell:med-x', 'sell:day-tripper', 'keep']);
    told.pick('sell:med-x').pick('keep');
    expect([told.crew.chems, told.story.caps]).toEqual([['day-tripper'], 15]);
  });

  test.each([
    ['a Retreat', { state: { retreated: 0 } }, 1],
    ['the opponent’s Retreat', { state: { retreated: 1 } }, 2],
    ['a game on Home Turf', { location: 'glowmire' }, 3],
    ['an opponent two Tiers up', { enemyTier: 3 }, 4],
  ])('counts the Story Actions after %s', (_, how, actions) => {
    expect(begun({}, {}, how).story.phase.actions).toBe(actions);
  });

  test('counts conceding as a Retreat', () => {
    const told = new Told(campaign.record(seasoned(), { ...gameOf(seasoned()), hasConceded: true }));
    expect(told.pick('begin').story.phase.actions).toBe(1);
  });
});

describe('Tiers', () => {
  test('each Goal gives 1 Experience, once', () => {
    const told = begun(
      { goals: { wins: 1, kills: 3 } },
      {},
      { scenario: 'cattle-drive', winner: 0, faces: [1, 1, 1, 1], kills: 3, location: 'Glowmire' },
    );
    expect(told.story.experience).toBe(3);
    expect(told.pick('finish').play({ id: 'next', kills: 4 }).pick('begin').story.experience).toBe(4);
  });

  test.each([
    [1, 100],
    [2, 200],
  ])('a crew that has met the Goals of Tier %i pays %i Caps, and counts afresh', (tier, caps) => {
    const goals = { wins: 2 * tier, upgrades: 3 * tier, kills: 6 * tier };
    expect(
      begun({ goals: { ...goals, kills: goals.kills - 1 }, caps }, { tier }).pick('finish').step,
    ).toBeUndefined();
    expect(begun({ goals, caps: caps - 1 }, { tier }).pick('finish').open).toEqual(['stay']);
    const told = begun({ goals, caps }, { tier }).pick('finish').pick('rise');
    expect([told.crew.tier, told.story.caps, told.summary.goals.map(({ done }) => done)]).toEqual([
      tier + 1,
      0,
      [0, 0, 0],
    ]);
  });

  test('the Goals of Tier 3 retire it, and its later games leave no mark', () => {
    const told = begun({ goals: { wins: 6, upgrades: 9, kills: 18 } }, { tier: 3 })
      .play({ id: 'waiting' })
      .pick('finish')
      .play({ id: 'later' });
    expect([
      told.summary.isRetired,
      told.step,
      told.story.games.map(({ isFriendly }) => !!isFriendly),
    ]).toEqual([true, undefined, [false, false, true, true]]);
  });
});

describe('the queue', () => {
  test('takes each game once, and several in order', () => {
    const told = new Told(seasoned())
      .play({ id: 'a', fates: { Kid: 'down', Champ: 'down' } })
      .play({ id: 'a' })
      .play({ id: 'b', fates: { Kid: 'down' } });
    expect(told.summary.waiting).toEqual(['a', 'b']);
    told.pick('begin').pick('roll', 2, 7, 1).pick('finish').pick('begin');
    // The dead make no more rolls, and one that played the second game has yet to miss one.
    expect([told.step.id, told.summary.waiting, told.model('Champ')]).toEqual(['actions', ['b'], undefined]);
  });

  test('a friendly leaves no mark, and the crew is still new', () => {
    const crew = newCrew({ chems: ['jet'] });
    const told = new Told(crew)
      .play({ winner: 0, stash: { caps: 9, chems: [] }, fates: { Boss: 'down' } })
      .pick('friendly');
    expect([told.step, told.summary.caps, told.summary.experience, told.crew.chems]).toEqual([
      undefined,
      0,
      0,
      ['jet'],
    ]);
    expect(skirmish.formats.force.meters(told.file)[0].most).toBe(250);
    expect(told.play({ winner: 0 }).step).toBeUndefined();
  });

  test('a game is no friendly once its phase has begun, nor in a campaign', () => {
    expect(wounded('Boss').open).toEqual(['roll']);
    expect(new Told(seasoned()).play({}, { isBinding: true }).open).toEqual(['begin']);
  });

  test('an answer that is repeated, unknown or unavailable is refused, and rolls nothing', () => {
    const told = wounded('Hand');
    const { turn } = told.step;
    const { file } = told.pick('roll', 6);
    const refusal = (answer) => campaign.choose(file, answer, NO_DICE).refusal;
    expect(refusal({ turn, choice: 'roll' }).rule).toBe('stale');
    expect(refusal({ turn: turn + 1, choice: 'roll' }).text).toBe('That is not one of the choices');
    expect(refusal({ turn: turn + 1, choice: 'recuperate' }).text).toBe('No Champion is injured');
  });

  test('a phase survives export in the middle of an Upgrade, with its dice', async () => {
    const told = begun({ experience: 9 }).pick('train').pick('train:1', 1, 10);
    const { findings, data } = await openFile(writeForce(told.file), 'force');
    expect([findings, campaign.stepOf(data)]).toEqual([[], told.step]);
    expect(told.summary.log.at(-1).dice).toEqual([1, 10]);
  });

  test('a crew that is half edited keeps its game, and goes on once it is mended', () => {
    const told = new Told(campaign.record({ ...seasoned(), name: '' }, gameOf(seasoned())));
    expect(told.step).toMatchObject({ id: 'damaged', choices: [] });
    expect(told.edit(() => ({ name: 'Ours' })).open).toEqual(['begin', 'friendly']);
  });

  test('a step whose model has been deleted is passed over', () => {
    const told = begun({ experience: 9 }).pick('train').pick('train:4', 1, 1);
    expect(told.edit(({ models }) => ({ models: models.slice(0, 3) })).pick('continue').step.id).toBe(
      'train',
    );
  });
});

describe('a model’s identity', () => {
  const renamed = (models, changes) => models.map((each) => ({ ...each, ...changes[each.name] }));
  const fallen = (crew, game) =>
    new Told(campaign.record(crew, game)).pick('begin').pick('roll', 1).summary.fallen[0].name;

  test('outlasts a new name during its first recorded game', () => {
    const crew = seasoned();
    expect(
      fallen(
        { ...crew, models: renamed(crew.models, { Hand: { name: 'Joe' } }) },
        gameOf(crew, { fates: { Hand: 'down' } }),
      ),
    ).toBe('Joe');
  });

  test('outlasts swapped names, new stats and a new order later', () => {
    const { file } = begun().pick('finish');
    const models = renamed(file.models, {
      Hand: { name: 'Kid', rating: 9 },
      Kid: { name: 'Hand' },
    }).toReversed();
    expect(fallen({ ...file, models }, gameOf(file, { id: 'next', fates: { Hand: 'down' } }))).toBe('Kid');
  });

  test('is not shared with the builder’s copy of it', () => {
    const told = begun()
      .pick('finish')
      .edit(({ models }) => ({ models: [...models, { ...models[3], name: 'Twin' }] }));
    told
      .play({ id: 'next', fates: { Twin: 'down' } })
      .pick('begin')
      .pick('roll', 1);
    expect([told.summary.fallen, told.summary.units[3]]).toMatchObject([
      [{ name: 'Twin', games: 1 }],
      { name: 'Kid', games: 2 },
    ]);
  });
});

describe('what others see', () => {
  test('the opponent gets the models that play, as they now are, and none of the story', () => {
    const told = wounded('Champ', {}, { parts: 4 }).pick('roll', 2, 7).pick('modify').pick('modify:1:1:die');
    const list = stories.redact(told.file);
    expect(list.models.map(({ name, rating }) => [name, rating])).toEqual([
      ['Boss', 53],
      ['Hand', 20],
      ['Kid', 20],
    ]);
    expect(JSON.stringify(list)).not.toMatch(/Champ|Glowmire|modifications|faction|caps|phase|Losses/);
  });

  test('an owner’s edits are kept beside a game that is recorded meanwhile', () => {
    const base = seasoned({ caps: 10 });
    const models = [model('New', 'grunt'), ...base.models.slice(0, 3)];
    const edited = { ...base, models, story: { ...base.story, caps: 4 } };
    const added = campaign.record(base, gameOf(base, { fates: { Hand: 'down' } }));
    const told = new Told({
      ...edited,
      ...stories.reconcile(base, edited, added, (_base, mine, { id }) => ({ ...mine, id })),
    })
      .pick('begin')
      .pick('roll', 1);
    expect([told.story.caps, told.crew.models.map(({ name }) => name)]).toEqual([
      4,
      ['New', 'Boss', 'Champ'],
    ]);
  });

  test('an owner’s edits never take back a roll', () => {
    const told = begun({ caps: 10 }).pick('barter');
    const [base, added] = [told.file, told.pick('barter:Glowmire', 7).file];
    const { story } = stories.reconcile(
      base,
      { ...base, story: { ...base.story, caps: 4 } },
      added,
      (model) => model,
    );
    expect([story, stories.progressOf(added) - stories.progressOf(base)]).toEqual([
      { ...added.story, caps: 11 },
      1,
    ]);
  });
});

describe('a story from 0.1.0', () => {
  const profile = readFileSync(
    new URL('../../../../../apps/server/fixtures/profile-0.1.0/browser.json', import.meta.url),
    'utf8',
  );
  const drafts = [];
  JSON.parse(profile, (key, value) => {
    if (key === 'draft' && value.story) drafts.push(value);
    return value;
  });
  const [draft] = drafts;

  test('opens as it was', () => {
    expect(campaign.summaryOf(draft)).toMatchObject({
      tier: 2,
      caps: 15,
      control: held(['The Homestead', 2]),
    });
  });

  test('has a Story Phase waiting, in which its Caps and its Control are spent', () => {
    const told = new Told(draft).pick('begin').pick('home:The Homestead');
    const left = 250 - draft.models.reduce((sum, { rating }) => sum + rating, 0);
    expect([told.story.caps, told.file.chems, told.file.faction]).toEqual([
      15 + left,
      draft.chems,
      { id: 'dust-drovers', favourites: ['P', 'C'] },
    ]);
    told.pick('barter').pick('barter:The Homestead', 9, 9, 2).pick('recruit');
    told.pick(told.step.choices.find(({ label }) => label === 'Greenhorn').id);
    expect([told.story.caps, told.file.models.at(-1).name, told.file.models[0].picture]).toEqual([
      15 + left,
      'Greenhorn 2',
      draft.models[0].picture,
    ]);
  });

  test('spends its Parts, Experience and extra Story Actions, and barters with more Control than its limit', () => {
    const told = new Told({
      ...draft,
      story: { ...draft.story, parts: 2, experience: 3, storyActions: 1, control: held(['Mill', 11]) },
    });
    told
      .pick('begin')
      .pick('home:Glowmire')
      .pick('train')
      .pick('train:1', 1, 1)
      .pick('raise:S')
      .pick('modify')
      .pick('modify:1:1:range');
    told.pick('barter').pick('barter:Mill', ...Array(11).fill(1));
    expect([told.story, told.step]).toMatchObject([{ parts: 0, experience: 0, storyActions: 0 }, undefined]);
  });
});

describe('entering a campaign', () => {
  test('makes a crew Tier 1, with no story and no Chems', () => {
    const { force } = campaign.enlist(seasoned({ caps: 50 }, { tier: 3, veteran: true, chems: ['jet'] }));
    expect([force.veteran, force.chems, campaign.summaryOf(force)]).toMatchObject([
      undefined,
      [],
      { tier: 1, caps: 135, control: [] },
    ]);
  });

  test('what it left of its 250 can buy Chems for its first game, and is not banked again', () => {
    const { force } = campaign.enlist(newCrew());
    const [crews, dice] = [[force, force], new ScriptedDice([])];
    let { preparation } = campaign.prepare(crews, dice);
    for (const seat of [0, 1])
      ({ preparation } = campaign.chooseBefore(crews, preparation, seat, { turn: 0, choice: 'ready' }, dice));
    expect(campaign.stepBefore(crews, preparation, 0).prompt).toContain('You have 135 Caps.');
    expect(new Told(force).play().pick('begin').pick('home:Glowmire').summary.caps).toBe(135);
  });

  test.each([
    [newCrew({ veteran: true, models: fourModels({ boss: { rating: 181 } }) }), 'at most 250, not 251'],
    [
      newCrew({ models: [...fourModels(), model('A', 'champion'), model('B', 'champion')] }),
      'at most 3 Champions',
    ],
    [newCrew({ models: fourModels().slice(1) }), 'exactly one Leader'],
    [seasoned({ careers: [{ id: 1, upgrades: ['S'] }] }), 'no injuries, Upgrades'],
  ])('refuses one that is not new (%#)', (crew, text) => {
    expect(campaign.enlist(crew).refusal.text).toContain(text);
  });
});

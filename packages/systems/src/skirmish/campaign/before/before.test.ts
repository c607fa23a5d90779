import { ScriptedDice } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../../testing/seeded.ts';
import { skirmish } from '../../system.ts';
import { campaign } from '../index.ts';
import { begun, fourModels, gameOf, model, newCrew, seasoned, Told } from '../testing/told.ts';
import { SCENARIOS, underdog } from './terms.ts';

const MISSES = [9, 9, 9];
const ONE_HIT = [9, 9, 1];
const TIE = [...MISSES, ...MISSES];
const stronger = (by, story = {}) =>
  seasoned(story, { name: 'Theirs', models: fourModels({ boss: { rating: 45 + by } }) });
const scouted = (points) => ({ scouting: [{ location: 'Dry Wells', points }] });

class Before {
  constructor(crews, ...faces) {
    this.crews = crews;
    this.take(faces, (dice) => campaign.prepare(crews, dice));
  }

  take(faces, act) {
    const dice = new ScriptedDice(faces);
    const { refusal, preparation, lines } = act(dice);
    expect([refusal, dice.unused]).toEqual([undefined, []]);
    return Object.assign(this, { preparation, lines: lines.map(({ text }) => text) });
  }

  step(seat) {
    return campaign.stepBefore(this.crews, this.preparation, seat);
  }

  choice(seat, id) {
    return this.step(seat).choices.find((each) => each.id === id);
  }

  pick(seat, choice, ...faces) {
    const answer = { turn: this.step(seat).turn, choice };
    return this.take(faces, (dice) =>
      campaign.chooseBefore(this.crews, this.preparation, seat, answer, dice),
    );
  }

  /** Each seat is ready at every step that is left. */
  get game() {
    for (const seat of [0, 1, 0, 1]) if (this.step(seat)) this.pick(seat, 'ready');
    return campaign.preparedGame(this.crews, this.preparation);
  }
}

test('the choice is of the seven scenarios that ship', () => {
  expect(Object.entries(SCENARIOS)).toEqual(skirmish.scenarios.map(({ id, name }) => [id, name]));
});

test('a crew’s first game is First Blood in the Wasteland, with no roll', () => {
  expect(new Before([newCrew(), stronger(0)]).game).toMatchObject({
    scenario: 'first-blood',
    location: 'The Wasteland',
  });
});

test('no game is prepared for a crew that is in its Story Phase', () => {
  expect(campaign.prepare([begun().file, stronger(0)], new ScriptedDice()).refusal.text).toBe(
    'Ours must finish their Story Phase first',
  );
});

describe('the Location', () => {
  test('is picked by the Leader with more Hits of 3I, and a tie is the Wasteland', () => {
    const before = new Before([seasoned(), stronger(1)], ...MISSES, ...ONE_HIT);
    expect(before.step(0)).toBeUndefined();
    expect(before.pick(1, 'location:Pylon Ridge', 5).game.location).toBe('Pylon Ridge');
    expect(new Before([seasoned(), stronger(1)], ...ONE_HIT, ...ONE_HIT, 5).game.location).toBe(
      'The Wasteland',
    );
  });

  test('is tested for by a stand-in of the owner’s choice, who then leads', () => {
    const models = [
      ...fourModels({ boss: { absent: true } }),
      model('Sage', 'champion', { stats: { I: 2 } }),
    ];
    const before = new Before([seasoned({}, { models }), stronger(1)]);
    expect(before.step(0).choices.map(({ label }) => label)).toEqual(['Champ', 'Sage']);
    const { lists, forces } = before.pick(0, 'lead:5', 3, 3, 3, ...MISSES, 5).game;
    expect(skirmish.readForce(lists[0]).models.map(({ rank }) => rank)).toEqual([
      'champion',
      'grunt',
      'grunt',
      'leader',
    ]);
    expect(forces[0].models[4].rank).toBe('champion');
  });
});

describe('the scenario', () => {
  test.each([1, 2, 3, 4, 8, 9, 10])(
    'on a %i is picked by the lower Reputation up to 4, or the higher from 8, who attacks',
    (face) => {
      const seat = face <= 4 ? 1 : 0;
      const { game } = new Before([stronger(1), seasoned()], ...TIE, face).pick(seat, 'scenario:ambush');
      expect(game).toMatchObject({ scenario: 'ambush', attacker: seat });
    },
  );

  test.each([5, 6, 7])('on a %i is First Blood', (face) => {
    expect(new Before([stronger(1), seasoned()], ...TIE, face).game.scenario).toBe('first-blood');
  });

  test('counts a Roll Off’s winner as the lower of equals', () => {
    expect(new Before([seasoned(), stronger(0)], ...TIE, 4, 4, 7, 2, 1).step(1).id).toBe('scenario');
  });

  test('is shifted by Scouting Points in the Location, up to 3, and the lower Reputation has the last word', () => {
    const before = new Before([seasoned(scouted(5)), stronger(1, scouted(1))], ...ONE_HIT, ...MISSES).pick(
      0,
      'location:Dry Wells',
      6,
    );
    expect(before.choice(1, 'shift:2').unavailable).toBe('The crew has 1 Scouting Point here');
    before.pick(1, 'shift:1');
    expect([
      before.choice(0, 'shift:4'),
      campaign.adviseBefore(before.crews, before.preparation, 0).choice,
    ]).toEqual([undefined, 'shift:3']);
    const { forces, lists } = before.pick(0, 'shift:3').pick(0, 'scenario:trapped').game;
    expect(forces.map(({ story }) => story.scouting[0].points)).toEqual([2, 0]);
    expect(skirmish.readForce(lists[0]).edge.scoutingPoints).toBe(2);
  });

  test.each([
    { face: 8, ofLower: 0, steps: [undefined, 'scenario'] },
    { face: 8, ofLower: 1, steps: [undefined, 'shift-higher'] },
    { face: 9, ofLower: 1, steps: ['shift-lower', undefined] },
    { face: 10, ofLower: 3, steps: ['shift-lower', undefined] },
  ])('is shifted by the crew with the pick only if that could keep it: $face, against $ofLower', (each) => {
    const crews = [seasoned(scouted(each.ofLower)), stronger(1, scouted(3))];
    const before = new Before(crews, ...ONE_HIT, ...MISSES).pick(0, 'location:Dry Wells', each.face);
    expect([before.step(0)?.id, before.step(1)?.id]).toEqual(each.steps);
  });

  test('Scouting Points that a game spends are gone after it', () => {
    const list = seasoned({ edge: { ployTokens: 0, scoutingPoints: 3 } });
    const game = gameOf(list, { stash: { scoutingPoints: 1 } });
    const initial = {
      ...game.initial,
      stashes: [{ ...game.initial.stashes[0], scoutingPoints: 3 }, game.initial.stashes[1]],
    };
    expect(
      new Told(campaign.record(seasoned(scouted(3)), { ...game, initial })).pick('begin').summary.scouting[0]
        .points,
    ).toBe(1);
  });

  test.each([
    ['Glowmire', 1],
    ['Dry Wells', 0],
  ])('Land Grab in %s sets Home Turf to %i', (location, isOn) => {
    const before = new Before([seasoned(), stronger(1)], ...ONE_HIT, ...MISSES).pick(
      0,
      `location:${location}`,
      1,
    );
    expect(before.pick(0, 'scenario:land-grab').game.settings).toEqual({ 'home-turf': isOn });
  });
});

describe('the muster', () => {
  const muster = (ours, theirs) => new Before([ours, theirs], ...TIE, 5);

  test('lets half the crew sit out, but not the Leader, and they do not count', () => {
    const before = muster(seasoned(), stronger(1))
      .pick(0, 'sit-out:2')
      .pick(0, 'sit-out:4')
      .pick(0, 'play:4')
      .pick(0, 'sit-out:3');
    expect(['sit-out:1', 'sit-out:4'].map((id) => before.choice(0, id).unavailable)).toEqual([
      'The Leader plays',
      'At least 2 models must play',
    ]);
    const { lists, forces } = before.game;
    expect([lists[0].models.map(({ name }) => name), lists[0].story.edge.ployTokens]).toEqual([
      ['Boss', 'Kid'],
      1,
    ]);
    expect(campaign.summaryOf(forces[0]).reputation).toBe(115);
  });

  test.each([
    [-10, 0, 0],
    [49, 0, 49],
    [50, 1, 0],
    [149, 2, 49],
    [230, 3, 80],
  ])('an underdog %i behind has %i Ploy Tokens and %i Caps', (gap, ployTokens, caps) => {
    expect(underdog(200, 200 + gap)).toEqual({ ployTokens, caps });
  });

  test('the underdog’s Ploy Tokens reach the table, and leave its Tier as it is', () => {
    const { lists } = muster(seasoned(), stronger(100)).game;
    const [scenario] = skirmish.scenarios;
    const { initial } = skirmish.rules.start(
      { scenario, layout: scenario.layouts[0], forces: lists.map((list) => skirmish.readForce(list)) },
      new SeededDice(1),
    );
    expect([initial.stashes[0].ployTokens, initial.storyFacts[0].tier]).toEqual([3, 1]);
  });

  const shop = (ours) =>
    muster(ours, stronger(10, { caps: 9 }))
      .pick(0, 'ready')
      .pick(1, 'ready');

  test('Chems are bought unseen, with the underdog’s Caps first, which are lost if unspent', () => {
    const before = shop(seasoned({ caps: 8 }));
    const seen = before.step(1);
    before.pick(0, 'buy:psycho').pick(0, 'return:psycho').pick(0, 'buy:jet');
    expect([before.step(1), before.lines, before.choice(0, 'buy:rad-x').unavailable]).toEqual([
      seen,
      [],
      'It costs 5 Caps, and the crew has 3',
    ]);
    const { forces, lists } = before.game;
    expect([forces[0].story.caps, lists[0].chems]).toEqual([3, ['jet']]);
    expect(shop(seasoned({ caps: 8 })).game.forces[0].story.caps).toBe(8);
  });

  test('only Common Chems are sold, three doses at most, for 3 less with a Personal Stash', () => {
    const before = shop(
      seasoned(
        { caps: 50 },
        { chems: ['jet', 'jet'], models: fourModels({ hand: { perks: ['personal-stash'] } }) },
      ),
    );
    expect(before.step(0).choices.flatMap(({ cost }) => (cost ? Number.parseInt(cost, 10) : []))).toEqual([
      2, 3, 5, 6, 7, 9, 12,
    ]);
    expect(before.pick(0, 'buy:jet').choice(0, 'buy:jet').unavailable).toBe(
      'A crew holds 3 doses of a Chem at most',
    );
  });
});

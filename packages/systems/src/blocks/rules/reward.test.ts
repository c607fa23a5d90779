import { describe, expect, test } from 'vitest';
import { campaign } from '../../skirmish/campaign/index.ts';
import { seasoned, Told } from '../../skirmish/campaign/testing/told.ts';
import { arena, EVERY_SYSTEM, SYSTEMS, THREE_MARKERS } from '../testing/arena.ts';

const { skirmish } = SYSTEMS;

/** Side A wins, unless it is conceded. */
function rewarding(kit, ...rewards) {
  const rules = [
    { rule: 'score', side: kit.A, for: 'markers' },
    ...rewards.map((reward) => ({ rule: 'reward', ...reward })),
  ];
  return arena(kit, { rounds: 2, markers: THREE_MARKERS, rules });
}

describe.each(EVERY_SYSTEM)('in $id', (kit) => {
  test.each([
    [{}, ['A: a cup', 'B: a cup']],
    [{ result: 'win' }, ['A: a cup']],
    [{ result: 'loss' }, ['B: a cup']],
    [{ result: 'draw' }, []],
    [{ result: 'win', side: kit.B }, []],
    [{ side: kit.B, for: 'markers' }, ['B: 3 × a cup']],
    [{ side: kit.B, for: 'markers', if: 'any' }, ['B: a cup']],
    [{ for: 'casualties' }, []],
    [{ side: kit.A, when: 'round-end' }, ['A: a cup', 'A: a cup']],
    [{ side: kit.A, when: 'round-end', round: 2 }, ['A: a cup']],
  ])('%j gives %j', (reward, rewards) => {
    expect(
      rewarding(kit, { prize: 'a cup', ...reward })
        .finish()
        .rewards.toSorted(),
    ).toEqual(rewards);
  });
});

describe('in skirmish', () => {
  const choice = { result: 'win', choice: [{ control: 1 }, { caps: '2d10' }] };

  test('gains are given for each thing, with dice rolled each time', () => {
    const game = rewarding(skirmish, {
      side: 'defender',
      for: 'markers',
      gains: { experience: 1, caps: 'd10' },
    }).finish(2, 5, 9);
    expect(game.rewards).toEqual(['B: 3 Experience Points', 'B: 2 Caps', 'B: 5 Caps', 'B: 9 Caps']);
  });

  test('the winner chooses before the result is given, and nothing can be corrected meanwhile', () => {
    const game = rewarding(skirmish, choice).to('choose-reward');
    expect([game.state.result, game.objection({ kind: 'score', seat: 1, points: 9 })]).toEqual([
      null,
      'The game has been decided',
    ]);
    expect(game.play('reward:2', 3, 4).rewards).toEqual(['A: 7 Caps (3 + 4)']);
  });

  test('a winner that gives up over its choice has still won, and a conceded game takes the first', () => {
    const late = rewarding(skirmish, choice).to('choose-reward').concede(0);
    expect([late.winner, late.score, late.rewards]).toEqual([0, [3, 0], ['A: 1 Control']]);
    expect(rewarding(skirmish, choice).concede(0).rewards).toEqual(['B: 1 Control']);
  });

  test('they go into the crew’s story, which never falls below nothing', () => {
    const game = rewarding(skirmish, {
      gains: { caps: 20, parts: 2, experience: 1, storyActions: 1, control: -2 },
    });
    const { state: initial } = game;
    const chronicle = {
      id: 'g',
      date: '',
      scenario: 'Test',
      location: 'Mill',
      seat: 0,
      initial,
      state: game.finish().state,
    };
    const control = ['Glowmire', 'Mill'].map((location) => ({ location, points: 1 }));
    const { story } = new Told(campaign.record(seasoned({ caps: 5, control }), chronicle)).pick('begin');
    // Finishing the game is worth 1 Experience besides.
    expect(story).toMatchObject({
      caps: 25,
      parts: 2,
      experience: 2,
      storyActions: 1,
      control: [{ points: 1 }, { points: 0 }],
    });
  });
});

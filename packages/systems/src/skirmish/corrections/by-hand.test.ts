import { describeByHand } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { adding, allowing, changing, moving, removing, rolling } from '../../testing/corrections.ts';
import { bareTable, fire, move, tall } from '../testing/index.ts';

const table = (spec = {}) =>
  bareTable({
    attackers: { ann: [5, 5], bob: [5, 20] },
    defenders: { dan: [15, 5], eve: [15, 7], fay: [30, 20] },
    terrain: [tall([8, 18], [10, 22])],
    ...spec,
  });
const details = (game) => game.events.flatMap(({ detail }) => detail ?? []);

describe('removing', () => {
  test('a casualty is Incapacitated, and a friend nearby tests for Confusion', () => {
    const game = table().correct(removing('dan', true), 1, 1);
    expect(game.log).toEqual([
      'A correction is agreed: remove Dan, as a casualty',
      'Dan is Incapacitated',
      'Eve tests for Confusion',
    ]);
    expect(game.pieces.dan).toMatchObject({ at: null, fate: 'incapacitated' });
  });

  test('no casualty shakes nobody, and can be put back', () => {
    const game = table().correct(removing('dan', false));
    expect(game.pieces.dan).toMatchObject({ at: null, fate: null, isRemoved: true });
    expect(game.correct(moving('dan', [20, 5])).pieces.dan).not.toHaveProperty('isRemoved');
  });

  test('the acting model may go, but not the target of dice that are still in play', () => {
    const game = table({ ploys: [1, 0] }).play(fire('ann', 'dan'), 9, 9, 9);
    expect(game.objection(removing('dan', false))).toMatch(/needs Dan/);
    expect(game.objection(removing('fay', true))).toMatch(/may make others flee/);
    expect(game.play('keep').correct(removing('ann', false)).choices).not.toContain('get-moving:ann');
  });
});

test('a copy of an enemy joins the other side, fresh, and can act', () => {
  const game = table();
  expect(game.objection(adding('dan', 0, [5, 5.5]))).toBe('Its base would overlap Ann');
  game.correct(adding('dan', 0, [5, 10]));
  expect(game.log).toEqual(['A correction is agreed: add Dan 2 to Attackers']);
  expect(game.pieces.added1).toMatchObject({ seat: 0, profile: game.pieces.dan.profile, harm: 0 });
  expect(game.choices).toContain('get-moving:added1');
});

test('stats, traits and statuses are set within their limits, and the rules go by them', () => {
  const game = table().correct(changing('ann', 'profile.stats.P', 7));
  expect(game.log).toEqual(['A correction is agreed: change the Perception of Ann from 4 to 7']);
  expect(game.forecast(fire('ann', 'dan')).pool.need).toMatch(/^7 or less/);
  expect(game.objection(changing('ann', 'profile.stats.P', 10))).toMatch(/from 1 to 9/);
  expect(game.objection(changing('ann', '__proto__.x', 1))).toBe('Ann has no such stat or status');
  const trait = 'profile.weapons.0.traits.fast';
  expect(game.correct(changing('ann', trait, 1)).pieces.ann.profile.weapons[0].traits).toEqual({
    fast: true,
  });
  expect(game.correct(changing('ann', trait, 0)).pieces.ann.profile.weapons[0].traits).toStrictEqual({});
  expect(game.correct(changing('ann', 'fatigue', 2)).refusal(move('ann', [6, 5]))).toMatch(/Exhausted/);
});

test('a crew’s Chems and Ploy Tokens are set through any of its models, between Actions', () => {
  const game = table({ chems: [['jet'], ['jet']] }).correct(changing('bob', 'stash.chems.psycho', 2));
  expect(game.log).toEqual(['A correction is agreed: change the Psycho in the crew of Bob from 0 to 2']);
  game.correct(changing('ann', 'stash.chems.jet', 0)).correct(changing('ann', 'stash.ployTokens', 1));
  expect(game.state.stashes).toMatchObject([
    { chems: ['psycho', 'psycho'], ployTokens: 1 },
    { chems: ['jet'], ployTokens: 0 },
  ]);
  const shot = fire('ann', 'dan');
  expect(game.diceFor({ ...shot, options: ['psycho'] })).toBe(game.diceFor(shot) + 2);
  expect(game.play(shot, 9, 9, 9).objection(changing('ann', 'stash.ployTokens', 0))).toMatch(
    /between Actions/,
  );
});

describe('allowing', () => {
  test('a move through a wall is the model’s Action, and the log names the rule', () => {
    const game = table().correct(allowing(move('bob', [12, 20])));
    expect(game.log).toEqual(['A correction is agreed: allow “Get Moving” for Bob', 'Bob moves 7″']);
    expect(details(game)).toEqual(['Against the rules: Blocked by the shack']);
    expect([game.at('bob'), game.pieces.bob.fatigue]).toEqual([[12, 20], 1]);
    expect(describeByHand(game.state)).toBe('By hand: 1 act allowed against the rules.');
  });

  test('never covers a malformed command, a legal one, a way off the table, or an end where no base can stand', () => {
    const commands = [
      { offer: 'get-moving:bob' },
      { offer: 'get-moving:nobody', route: [] },
      { offer: 'get-moving:bob', route: [{ x: 0.5, y: 1 }] },
      { ...fire('ann', 'bob') },
      move('bob', [6, 20]),
      move('bob', [-3, 20], [5, 10]),
      move('bob', [0.1, 20]),
      move('bob', [9, 20]),
    ];
    expect(commands.map((command) => table().objection(allowing(command)))).toEqual([
      'That needs a route across the table',
      'That is not on offer now',
      'That needs a route across the table',
      'That is not one of the targets',
      'The rules allow that already',
      'It must stay on the table',
      'It must stay on the table',
      'Blocked by the shack',
    ]);
  });

  test('an Exhausted model fires at an enemy that it cannot see, and is no more than Exhausted', () => {
    const game = table().correct(changing('bob', 'fatigue', 2));
    game.correct(allowing(fire('bob', 'fay')), 9, 9);
    expect([game.log[1], game.pieces.bob.fatigue]).toEqual(['Bob fires at Fay', 2]);
  });
});

describe('a changed roll', () => {
  test('has the odds and the luck of a model with those dice and that stat, and is made once', () => {
    const changed = table().correct(rolling('ann', 'attack', 2, 1, 'High ground'));
    const built = table()
      .correct(changing('ann', 'profile.stats.P', 5))
      .correct(changing('ann', 'profile.weapons.0.dice', 4));
    const shot = fire('ann', 'dan');
    expect(changed.forecast(shot).odds).toEqual(built.forecast(shot).odds);
    expect(changed.forecast(shot).odds).not.toEqual(table().forecast(shot).odds);
    expect(changed.forecast(shot).pool.sources).toContainEqual({ label: 'by hand', dice: 2 });

    changed.play(shot, 5, 6, 6, 6, 6);
    expect(changed.events.flatMap(({ luck = [] }) => luck)).toMatchObject([{ got: 1, expected: 2.5 }]);
    expect(details(changed)).toContain('By hand, attack: 2 dice more and +1 (High ground)');
    expect(changed.pieces.ann.nextRolls).toEqual({});
  });

  test('needs a reason, stays within its limits, keeps one die, and can be dropped', () => {
    const game = table();
    expect(game.objection(rolling('ann', 'attack', 1, 0, ' '))).toMatch(/Give a reason/);
    expect(game.objection(rolling('ann', 'attack', 41))).toMatch(/up to 40 dice/);
    expect(game.objection(rolling('ann', 'constructor', 1))).toBe('Ann makes no such roll');
    const dice = () => game.forecast(fire('ann', 'dan')).pool.title;
    game.correct(rolling('ann', 'attack', -9));
    expect(dice()).toBe('1 die');
    game.correct(rolling('ann', 'attack', 0));
    expect(dice()).toBe('3 dice');
  });
});

import { describe, expect, it } from 'vitest';
import { around } from '../../testing/measures.ts';
import {
  assault,
  BLUE,
  ditch,
  move,
  position,
  RED,
  row,
  run,
  shoot,
  split,
  terrain,
  UNOPPOSED,
  weapon,
} from '../testing/position.ts';

/** The two units are 9″ apart. Each side has another far away, so that a death does not end the game. */
const facing = ({ rifles = {}, raiders = {}, ...rest } = {}) =>
  position({
    red: { rifles: { at: [20, 20], ...rifles }, rearguard: { at: [1, 1] } },
    blue: { raiders: { at: [30, 20], ...raiders }, reserve: { at: [71, 47] } },
    ...rest,
  });
const FIRE = shoot('rifles', 'raiders');
const SPENT = { tags: ['Shoot', 'Defend'], moves: 2 };

describe('a target', () => {
  it('may answer with Shoot, Defend, Move or Ditch, and its friends may not', () => {
    const game = facing().play(FIRE);
    expect(game.awaited).toBe(BLUE);
    expect(game.choices).toEqual([
      'shoot:raiders',
      'defend:raiders',
      'move:raiders',
      'ditch:raiders',
      'no-answer',
    ]);
  });

  it('is asked with the command declared in full, before anything moves', () => {
    const game = facing().play(assault('rifles', [5, 0], 'raiders'));
    expect(game.at('rifles')).toEqual([20, 20]);
    expect(game.state.declared).toMatchObject({ command: 'assault', unit: 'rifles', target: 'raiders' });
    expect(game.scorePreview.marks).toContainEqual(
      expect.objectContaining({ kind: 'ghost', piece: 'rifles-1' }),
    );
  });

  it.each([
    [{ tags: ['Shoot'] }, ['defend', 'move']],
    [{ tags: ['Run'] }, ['shoot', 'defend', 'move']],
    [{ tags: ['Defend'] }, ['shoot', 'move', 'ditch']],
    [{ moves: 2 }, ['shoot', 'defend']],
    [{ weapons: [weapon({ range: 2 })] }, ['defend', 'move', 'ditch']],
  ])('with %j has only %j', (raiders, answers) => {
    const { choices } = facing({ raiders }).play(FIRE);
    expect(choices).toEqual([...answers.map((answer) => `${answer}:raiders`), 'no-answer']);
  });

  it.each([
    ['no point', { points: UNOPPOSED }],
    ['no answer left', { raiders: SPENT }],
  ])('is not asked when it has %s', (_, spec) => {
    expect(facing(spec).play(FIRE, 1).at('raiders')).toBeNull();
  });

  it('pays a point and its side’s next activation', () => {
    const game = facing().play(FIRE).play('defend:raiders', 6);
    expect([game.awaited, game.state.points]).toEqual([RED, [7, 7]]);
    expect(game.play('discard').awaited).toBe(BLUE);
  });

  it('pays nothing if it declines', () => {
    const game = facing().play(FIRE).play('no-answer', 6);
    expect([game.awaited, game.state.points]).toEqual([BLUE, [7, 8]]);
  });

  it('goes on after all if the attacker has no point left', () => {
    const game = facing({ points: [1, 3] })
      .play(FIRE)
      .play('defend:raiders', 6);
    expect([game.awaited, game.state.points]).toEqual([BLUE, [0, 2]]);
  });

  it.each([
    [['Shoot'], 'shoot:raiders', [6, 6]],
    [['Defend'], 'defend:raiders', [6]],
    [['Run', 'Shoot'], ditch('raiders', [0, 1]), [6]],
    [[], move('raiders', [0, 1]), [6]],
  ])('takes its answer’s tags, %j, and cannot be answered', (tags, answer, faces) => {
    const game = facing().play(FIRE).play(answer, faces);
    expect(game.unit('raiders').tags).toEqual(tags);
    expect(game.prompt).toMatch(/^Give a command/);
  });

  it('counts an answering Move among its two', () => {
    const game = facing({ raiders: { moves: 1 } })
      .play(FIRE)
      .play(move('raiders', [0, 1]), 6)
      .play('discard');
    expect(game.refusedBy(move('raiders', [0, 1]))).toBe('two-moves');
  });

  it.each([['defend:raiders'], [ditch('raiders', [0, 1])]])('Defends before the shot lands', (answer) => {
    expect(facing().play(FIRE).play(answer, 1, 4).standing('raiders')).toEqual([1]);
  });
});

describe('the order of an exchange', () => {
  it('is the attacker’s move, the answer’s move, and then the shot', () => {
    const game = facing()
      .play(assault('rifles', [5, 0], 'raiders'))
      .play(move('raiders', [0, 3]), 6);
    expect(game.log.slice(1)).toEqual(['Rifles runs 5″', 'Raiders moves 3″', 'Rifles shoots at Raiders']);
  });

  it('makes an answering Move keep clear of where the attacker ends, and not where it began', () => {
    const game = facing({ rifles: { at: [26, 20] } }).play(assault('rifles', [4, 4], 'raiders'));
    expect(game.allows(move('raiders', [-4, 0]))).toBe(true);
    expect(game.refusedBy(move('raiders', [0, 3]))).toBe('spacing');
  });

  it('lets the target shoot back at an attacker that runs into its range', () => {
    const game = facing({ raiders: { weapons: [weapon({ range: 2 })] } });
    game.play(assault('rifles', [7, 0], 'raiders')).play('shoot:raiders', 6, 1);
    expect(game.at('rifles')).toBeNull();
  });

  it('has both shoot at once, so that the fallen still fire', () => {
    const game = facing({ raiders: { at: row([30, 20], 2) } })
      .play(FIRE)
      .play('shoot:raiders', 1, [6, 1]);
    expect([game.standing('rifles'), game.standing('raiders')]).toEqual([[], [1]]);
  });

  it('gives the cover that an answering Move ends in', () => {
    const game = facing({ ground: [terrain('crater', [28, 22], [32, 26])] }).play(FIRE);
    expect(game.play(move('raiders', [0, 4]), 2, 4).standing('raiders')).toEqual([1]);
  });
});

describe('a lost shot', () => {
  it.each(around(12))('a target that moves to %s', (_, gap, isFired) => {
    const game = facing()
      .play(FIRE)
      .play(move('raiders', [gap - 9, 0]), isFired ? [6] : []);
    expect(game.unit('rifles').tags).toEqual(isFired ? ['Shoot'] : []);
    expect(game.applied.includes('lost-shot')).toBe(!isFired);
  });

  it('behind a ruin costs the point, but the unit may Shoot again', () => {
    const game = facing({ ground: [terrain('ruin', [26, 21], [28, 26])] });
    game.play(FIRE).play(move('raiders', [0, 4]));
    expect(game.state.points).toEqual([7, 7]);
    expect(game.refusedBy(FIRE)).toBe('shoot');
    expect(game.unit('rifles').tags).toEqual([]);
  });

  it('leaves an Assault its Run tag', () => {
    const game = facing()
      .play(assault('rifles', [1, 0], 'raiders'))
      .play(move('raiders', [6, 0]));
    expect(game.unit('rifles').tags).toEqual(['Run']);
  });
});

describe('Snap Fire', () => {
  const pair = { at: row([18, 20], 2) };
  const STEP_ON = move('rifles', [0, 1]);

  it.each([
    ['Move', STEP_ON],
    ['Run', run('rifles', [0, 1])],
    ['Ditch', ditch('rifles', [0, 1])],
    [
      'Split',
      split('rifles', [
        [-3, 0],
        [0, 0],
      ]),
    ],
  ])('answers a %s, whatever the firer’s tags', (_, order) => {
    expect(facing({ rifles: pair, raiders: SPENT }).play(order).choices).toEqual([
      'snap-fire:raiders',
      'no-answer',
    ]);
  });

  it('does not answer a Defend or an Assault', () => {
    expect(facing().play('defend:rifles').prompt).toMatch(/^Give a command/);
    expect(facing().play(assault('rifles', [1, 0], 'raiders')).choices).not.toContain('snap-fire:raiders');
  });

  it.each(around(12))('at a mover that starts %s, wherever it ends', (_, gap, isAsked) => {
    const game = facing({ raiders: { at: [21 + gap, 20] } }).play(move('rifles', [isAsked ? -6 : 6, 0]));
    expect(game.choices.includes('snap-fire:raiders')).toBe(isAsked);
  });

  it.each([
    ['sight', { ground: [terrain('ruin', [24, 15], [26, 25])] }],
    ['a point', { points: UNOPPOSED }],
  ])('is not asked without %s', (_, spec) => {
    expect(facing(spec).play(STEP_ON).at('rifles')).toEqual([20, 21]);
  });

  it('rolls one die a weapon, whatever its rate of fire, and hits only on a 1', () => {
    const raiders = { at: row([28, 20], 2), aim: 5, weapons: [weapon({ rateOfFire: 4 })] };
    const game = facing({ rifles: pair, raiders }).play(STEP_ON).play('snap-fire:raiders', [1, 2]);
    expect(game.standing('rifles')).toEqual([2]);
    expect(game.at('rifles')).toEqual([20, 21]);
  });

  it('costs a point and the next activation, but adds no tag', () => {
    const game = facing().play(STEP_ON).play('snap-fire:raiders', 6);
    expect([game.awaited, game.state.points, game.unit('raiders').tags]).toEqual([RED, [7, 7], []]);
  });

  it('comes before the move, so a destroyed unit drops its objective where it stood', () => {
    const game = facing({ rifles: { carrying: ['gem'] } }).play(move('rifles', [0, 6]));
    expect(game.play('snap-fire:raiders', 1).at('gem')).toEqual([20, 20]);
  });

  it('comes before a Ditch has begun to Defend', () => {
    expect(
      facing()
        .play(ditch('rifles', [0, 1]))
        .play('snap-fire:raiders', 1)
        .at('rifles'),
    ).toBeNull();
  });

  it('takes a model that the unit can spare where the move will end', () => {
    // The farthest model, the first, is to end between the other two.
    const game = facing({ rifles: { at: row([16, 20], 3) } }).play(
      move('rifles', [
        [3, 3],
        [-2, 3],
        [2, 3],
      ]),
    );
    expect(game.play('snap-fire:raiders', 1).standing('rifles')).toEqual([1, 3]);
  });
});

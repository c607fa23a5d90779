import { scoreOf } from '@sandtable/engine';
import { describe, expect, test } from 'vitest';
import { SeededDice } from '../../testing/seeded.ts';
import {
  arena,
  around,
  EVERY_SYSTEM,
  MIDDLE,
  ONE_MARKER,
  pointAt,
  ROW,
  SYSTEMS,
  THREE_MARKERS,
} from '../testing/arena.ts';

const HOLD = { rule: 'hold', within: 3 };

function scoring(kit, score, file = {}, setup = {}) {
  return arena(
    kit,
    {
      markers: THREE_MARKERS,
      ...file,
      rules: [HOLD, { rule: 'score', for: 'held', ...score }, ...(file.rules ?? [])],
    },
    setup,
  );
}

describe.each(EVERY_SYSTEM)('in $id', (kit) => {
  /** A holds two markers, and B one. */
  const twoToOne = (score, file?, setup?) =>
    scoring(kit, score, file, setup).put({ a1: ROW[0], a2: ROW[1], b1: ROW[2] });

  test.each(['before', 'after'])(
    'time called at a question %s the round’s scoring scores it once',
    (order) => {
      const asking = {
        rule: 'effect',
        name: 'Odd',
        side: kit.A,
        when: 'round-end',
        ploy: true,
        gives: { clearCounters: true },
      };
      const scored = { rule: 'score', for: 'held', when: 'round-end' };
      const rules = order === 'before' ? [HOLD, asking, scored] : [HOLD, scored, asking];
      const markers = THREE_MARKERS.map((marker) => ({ ...marker, counters: 1 }));
      const game = arena(kit, { markers, rules })
        .put({ a1: ROW[0], a2: ROW[1], b1: ROW[2] })
        .to('offer-ploy');
      const { state } = game.rules.end(
        game.state,
        undefined,
        { rule: 'judge', text: 'Time.' },
        new SeededDice(1),
      );
      expect([scoreOf(state), game.rules.scorePreview(game.state).totals]).toEqual([
        [2, 1],
        [2, 1],
      ]);
    },
  );

  test.each([
    [{}, [2, 1]],
    [{ when: 'round-end' }, [6, 3]],
    [{ when: 'round-start' }, [4, 2]],
    [{ when: 'round-end', fromRound: 2 }, [4, 2]],
    [{ when: 'round-end', round: 2 }, [2, 1]],
    [{ when: 'round-end', toRound: 2 }, [4, 2]],
    [{ when: 'round-end', fromRound: 2, toRound: 2 }, [2, 1]],
    [{ when: 'round-end', points: 'round' }, [12, 6]],
    [{ side: kit.B }, [0, 1]],
    [{ points: 3 }, [6, 3]],
    [{ points: -2 }, [-4, -2]],
    [{ points: 3, most: 4 }, [4, 3]],
    [{ fromEnemy: true }, [1, -1]],
    [{ of: 'enemy' }, [1, 2]],
    [{ if: 'any', points: 5 }, [5, 5]],
    [{ if: 'more', points: 5 }, [5, 0]],
    [{ if: 'all' }, [0, 0]],
    [{ if: 'none' }, [0, 0]],
    [{ atLeast: 2, points: 5 }, [5, 0]],
    [{ atLeast: 3 }, [0, 0]],
    [{ onlyIf: { for: 'held', atLeast: 2 } }, [2, 0]],
    [{ unless: { for: 'held', if: 'more' } }, [0, 1]],
  ])('%j ends at %j', (score, expected) => {
    expect(twoToOne(score).finish().score).toEqual(expected);
  });

  test('all and none', () => {
    const totals = (score) => scoring(kit, score, { markers: ONE_MARKER }).put({ a1: MIDDLE }).totals;
    expect([totals({ if: 'all' }), totals({ if: 'none' })]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  test('points may be a marker’s value, its counters, or dice', () => {
    const markers = [{ id: 'm', at: ROW, value: 4, counters: 2 }];
    expect(['value', 'counters'].map((points) => twoToOne({ points }, { markers }).totals)).toEqual([
      [8, 4],
      [4, 2],
    ]);
    expect(twoToOne({ points: 'd3' }).finish(3, 2, 1).score).toEqual([5, 1]);
  });

  test('a rule that waits on a setting', () => {
    const file = { settings: [{ id: 'rich', name: 'Rich' }] };
    expect([0, 1].map((rich) => twoToOne({ setting: 'rich' }, file, { settings: { rich } }).totals)).toEqual([
      [0, 0],
      [2, 1],
    ]);
  });

  test('the score if the game ended now counts this round’s end and the game’s, and is then the score', () => {
    const game = twoToOne(
      { when: 'round-end' },
      { rounds: 2, rules: [{ rule: 'score', for: 'held', points: 10 }] },
    ).toRound(2);
    expect([game.score, game.totals]).toEqual([
      [2, 1],
      [24, 12],
    ]);
    expect(game.finish().score).toEqual([24, 12]);
  });

  test('the score if the game ended now follows a move that is only planned', () => {
    const game = scoring(kit, {}).put({ a1: [36, 31] });
    expect([game.totals, game.forecast(game.march('a1', 5)).scorePreview.totals]).toEqual([
      [0, 0],
      [1, 0],
    ]);
  });

  test.each(around(3))('strength %s of a marker scores: %s', (_, gap, isNear) => {
    const game = scoring(kit, { for: 'strength', within: 3, by: kit.measure }, {}, { a: [kit.heavy] });
    expect(game.put({ a1: game.westOf(MIDDLE, gap) }).totals).toEqual([3 * Number(isNear), 0]);
  });

  test.each(around(6))('a marker with an enemy %s counts: %s', (_, gap, isNear) => {
    const totals = (near) => {
      const game = scoring(kit, { for: 'markers', near, within: 6 }, { markers: ONE_MARKER });
      return game.put({ b1: game.eastOf(MIDDLE, gap) }).totals;
    };
    const [yes, no] = [Number(isNear), Number(!isNear)];
    expect(['enemy', 'own', 'nobody'].map(totals)).toEqual([
      [yes, 0],
      [0, yes],
      [no, no],
    ]);
  });

  test('markers count by region, and by whose they are', () => {
    const file = {
      regions: [{ id: 'r', shape: 'half', edge: 'west' }],
      markers: [{ id: 'm', at: [ROW[0], [20, 24], ROW[2]], owner: kit.A }],
    };
    const totals = (score) => scoring(kit, { for: 'markers', ...score }, file).totals;
    expect([{ region: 'r' }, { which: 'own' }, { which: 'enemy' }].map(totals)).toEqual([
      [2, 2],
      [3, 0],
      [0, 3],
    ]);
  });

  test('casualties score at once, for both sides, and a correction that puts one back takes its points away', () => {
    const game = scoring(
      kit,
      { for: 'casualties', when: 'at-once', by: kit.measure },
      {},
      { b: [kit.heavy, {}] },
    )
      .fell('a2', 'b1')
      .toRound(2);
    expect(game.score).toEqual([3, 1]);
    const piece = kit.id === 'squads' ? 'b1-1' : game.id('b1');
    expect(game.correct({ kind: 'move', piece, at: pointAt([50, 16]) }).score).toEqual([0, 1]);
  });

  test('at a round’s end only that round’s casualties count, and a side may pay for its own', () => {
    expect(scoring(kit, { for: 'casualties', when: 'round-end' }).fell('b1').finish().score).toEqual([1, 0]);
    expect(scoring(kit, { for: 'casualties', of: 'own', points: -2 }).fell('b1').finish().score).toEqual([
      0, -2,
    ]);
  });
});

test('in regiments, a side may score as its own turn starts or ends', () => {
  const score = (when) =>
    scoring(SYSTEMS.regiments, { when }).put({ a1: ROW[0], b1: ROW[2] }).play('halt').score;
  expect(['turn-end', 'turn-start'].map(score)).toEqual([
    [1, 0],
    [0, 1],
  ]);
});

test('in skirmish, casualties count by kind and by fate', () => {
  const totals = (score) =>
    scoring(SYSTEMS.skirmish, { for: 'casualties', ...score }, {}, { b: [{ rank: 'leader' }, {}, {}, {}] })
      .fell('b1', 'b2')
      .change('b3', { at: null, fate: 'fled' }).totals[0];
  expect(
    [{}, { kind: 'champion' }, { kind: 'leader' }, { except: 'champion' }, { fate: 'fled' }].map(totals),
  ).toEqual([2, 1, 1, 1, 1]);
});

test.each([
  [true, [0, 7]],
  [false, [2, 7]],
])('in skirmish, a Retreat scores for the enemy, and the crew leaves first: %s', (leaves, expected) => {
  const rules = [
    { rule: 'retreat', sides: ['attacker'], leaves },
    { rule: 'score', for: 'strength' },
  ];
  expect(
    scoring(SYSTEMS.skirmish, { for: 'retreat', points: 5 }, { rules }).play('retreat').finish().score,
  ).toEqual(expected);
});

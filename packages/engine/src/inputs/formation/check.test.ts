import { boxBetween } from '@sandtable/geometry';
import { describe, expect, it } from 'vitest';
import { judge } from '../../referee/judge.ts';
import { clearOf } from '../../testing/ground.ts';
import { line, PACE, squad } from '../../testing/squad.ts';
import { answerOf, linksOf, routesOf } from './check.ts';

const FROM = line(10_000, 10_000, 3);
const wall = clearOf(boxBetween({ x: 13_000, y: 12_000 }, { x: 15_000, y: 13_000 }));

function refusal(input, command) {
  const decision = { offers: [{ id: 'go', input }] };
  return judge(decision, { offer: 'go', ...command }).refusal;
}
/** The rule that refuses a step of the last member's, while the others stay. */
const lastSteps = (input, x: number, y = 0) =>
  refusal(input, { routes: [[], [], [{ x: 14_000 + x, y: 10_000 + y }]] })?.rule;
const allStep = (input, y: number) =>
  refusal(input, { routes: FROM.map(({ x }) => [{ x, y: 10_000 + y }]) })?.rule;

describe('a formation', () => {
  it('may stand still', () => {
    expect(refusal(squad(FROM), { routes: [[], [], []] })).toBeUndefined();
  });

  it('goes no further than its allowance', () => {
    expect([PACE, PACE + 1].map((y) => allStep(squad(FROM), y))).toEqual([undefined, 'pace']);
  });

  it('is refused if any one member breaks a constraint on the way', () => {
    expect([1500, 1501, 5000].map((y) => allStep(squad(FROM, [wall]), y))).toEqual([
      undefined,
      'wall',
      'wall',
    ]);
  });

  it('may have its bases touch, and pass through one another, but not end overlapping', () => {
    expect([-1000, -1001, -5000].map((x) => lastSteps(squad(FROM), x))).toEqual([
      undefined,
      'links',
      undefined,
    ]);
  });

  it('of one group holds up to exactly the link', () => {
    expect([1000, 1001].map((x) => lastSteps(squad(FROM), x))).toEqual([undefined, 'links']);
  });

  it('of two groups needs more than the link, and no third group', () => {
    expect([1000, 1001].map((x) => lastSteps(squad(FROM, [], 2), x))).toEqual(['links', undefined]);
    const routes = [[{ x: 6000, y: 10_000 }], [], [{ x: 18_000, y: 10_000 }]];
    expect(refusal(squad(FROM, [], 2), { routes }).rule).toBe('links');
  });

  it('that is set down is held to the constraints and the links', () => {
    const at = (...spots) => refusal(squad(2, [wall]), { routes: spots.map((spot) => [spot]) })?.rule;
    expect([at(FROM[0], FROM[1]), at(FROM[0], FROM[2]), at(...line(12_000, 12_500, 2))]).toEqual([
      undefined,
      'links',
      'wall',
    ]);
  });

  it('with targets needs one that is available', () => {
    const targets = [{ piece: 'near' }, { piece: 'far', unavailable: { rule: 'range', text: '' } }];
    const against = (target) => refusal({ ...squad(FROM), targets }, { routes: [[], [], []], target })?.rule;
    expect(['near', 'far', 'other', undefined].map(against)).toEqual([
      undefined,
      'range',
      'referee',
      'referee',
    ]);
  });

  it('shows the gap that breaks it as its last link', () => {
    const routes = [[FROM[0]], [{ x: 20_000, y: 10_000 }], [FROM[1]]];
    expect(linksOf(squad(3), routes)).toEqual([
      { ends: [0, 2], gap: 1000 },
      { ends: [1, 2], gap: 7000 },
    ]);
  });

  it.each([
    [squad(FROM), [[], [FROM[0], FROM[2]], [FROM[1]]]],
    [squad(3), FROM.map((spot) => [spot])],
  ])('gives back the answer that its routes were made from', (input, routes) => {
    expect(answerOf(input, routesOf(input, { routes }))).toEqual(routes);
  });
});

describe('a command makes no sense with', () => {
  it.each([
    ['no routes', squad(FROM), undefined],
    ['too few', squad(FROM), [[], []]],
    ['too many', squad(FROM), [[], [], [], []]],
    ['a fraction', squad(FROM), [[], [], [{ x: 14_000.5, y: 10_000 }]]],
    ['no number', squad(FROM), [[], [], [{ x: Number.NaN, y: 10_000 }]]],
    ['no end', squad(FROM), [[], [], [{ x: Infinity, y: 10_000 }]]],
    ['no place for one that is set down', squad(2), [[FROM[0]], []]],
    ['a journey for one that is set down', squad(1), [[FROM[0], FROM[1]]]],
  ])('%s', (_, input, routes) => {
    expect(refusal(input, { routes }).rule).toBe('referee');
  });
});

describe('a leavable constraint', () => {
  const marsh = { ...clearOf(boxBetween({ x: 5000, y: 9000 }, { x: 20_000, y: 12_000 })), leavable: true };
  const goes = (limit, from: number, to: number) =>
    !refusal(squad([{ x: 10_000, y: from }], [limit]), { routes: [[{ x: 10_000, y: to }]] });

  it('lets a base that starts in it get out, which another does not', () => {
    expect([marsh, clearOf(marsh.shape)].map((limit) => goes(limit, 10_000, 12_500))).toEqual([true, false]);
  });

  it('does not let it stay', () => {
    expect(goes(marsh, 10_000, 12_499)).toBe(false);
  });

  it('bars the way to a base that starts clear, if only just', () => {
    expect([8500, 8501].map((from) => goes(marsh, from, 13_000))).toEqual([false, true]);
  });
});

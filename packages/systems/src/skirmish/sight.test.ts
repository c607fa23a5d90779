import { expect, test } from 'vitest';
import { BASE, bareTable, eastOf, fire, low, STEP, tall } from './testing/index.ts';

const ANN = [5, 12];
const DAN = [15, 12];

/** What Ann's shot at Dan shows of her view. */
function view({ friends = {}, enemies = {}, ...spec }) {
  const game = bareTable({
    attackers: { ann: ANN, ...friends },
    defenders: { dan: DAN, ...enemies },
    ...spec,
  });
  if (!game.allows(fire('ann', 'dan'))) return 'hidden';
  return { 0: 'Obscured', 2: 'Visible', 3: 'Wide Open' }[game.diceFor(fire('ann', 'dan'))];
}

const across = [
  [10, 10],
  [10.2, 14],
];
const halfway = [
  [10, 12],
  [10.2, 14],
];

test.each([
  ['nothing in the way', 'Wide Open', {}],
  ['tokens in the way', 'Wide Open', { search: [[10, 12]], radiation: [[8, 12]] }],
  ['tall terrain right across', 'hidden', { terrain: [tall(...across)] }],
  ['tall terrain half across', 'Visible', { terrain: [tall(...halfway)] }],
  ['tall terrain at the target’s back', 'Wide Open', { terrain: [tall([15 + BASE, 10], [17, 14])] }],
  ['low terrain right across', 'Visible', { terrain: [low(...across)] }],
  ['low terrain half across', 'Visible', { terrain: [low(...halfway)] }],
  ['low terrain under the back of the target’s base', 'Visible', { terrain: [low([15.4, 10], [17, 14])] }],
  ['low terrain that the viewer touches', 'Wide Open', { terrain: [low([5 + BASE, 10], [7, 14])] }],
  ['low terrain that the viewer stands in', 'Wide Open', { terrain: [low([4, 10], [7, 14])] }],
  ['low terrain that the viewer nearly touches', 'Visible', { terrain: [low([5.01 + BASE, 10], [7, 14])] }],
  ['a friend right across', 'hidden', { friends: { abe: [10, 12] } }],
  ['a friend half across', 'Visible', { friends: { abe: [10, 12.6] } }],
  ['an enemy right across', 'hidden', { enemies: { dot: [10, 12] } }],
  ['an enemy half across', 'Obscured', { enemies: { dot: [10, 12.6] } }],
  ['an enemy at the target’s back', 'Wide Open', { enemies: { dot: eastOf(DAN) } }],
  [
    'an enemy and terrain, half each',
    'hidden',
    { enemies: { dot: [12, 11.5] }, terrain: [tall(...halfway)] },
  ],
  [
    'an enemy that hides no more than terrain does',
    'Visible',
    { enemies: { dot: [12, 12.7] }, terrain: [tall(...halfway)] },
  ],
  [
    'an enemy that hides no more than a nearer friend',
    'Visible',
    { enemies: { dot: [12, 12.7] }, friends: { abe: [8, 12.5] } },
  ],
])('with %s the target is %s', (_, verdict, spec) => {
  expect(view(spec)).toBe(verdict);
});

test('sight runs from the centre of the base, so a post as wide as the eye blinds a model that can be seen', () => {
  const spec = {
    attackers: { ann: ANN },
    defenders: { dan: DAN },
    terrain: [tall([5.7, 11.9], [5.9, 12.1])],
  };
  expect(bareTable(spec).refusal(fire('ann', 'dan'))).toMatch(/^sight:/);
  expect(bareTable({ ...spec, first: 'defender' }).allows(fire('dan', 'ann'))).toBe(true);
});

test('a sliver of the base is enough to see, and a sliver hidden is enough for cover', () => {
  // Five inches out, the line that grazes the base is this far off the centre line.
  const graze = (5 * BASE) / Math.sqrt(100 - BASE * BASE);
  const wallFrom = (y) => view({ terrain: [tall([10, y], [10 + STEP, 14])] });
  expect([-STEP, STEP].map((off) => wallFrom(12 - graze + off))).toEqual(['hidden', 'Visible']);
  expect([-STEP, STEP].map((off) => wallFrom(12 + graze + off))).toEqual(['Visible', 'Wide Open']);
});

test('the refusal names who cannot see whom', () => {
  const game = bareTable({
    attackers: { ann: ANN },
    defenders: { dan: DAN, dot: [5, 2] },
    terrain: [tall(...across)],
  });
  expect(game.refusal(fire('ann', 'dan'))).toBe('sight: Ann cannot see Dan');
});

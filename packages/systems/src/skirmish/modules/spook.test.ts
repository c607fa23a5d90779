import { expect, test } from 'vitest';
import {
  ATTACKER,
  around,
  backOff,
  bomb,
  cattleDrive,
  eastOfToken,
  fire,
  hits,
  lob,
  move,
  patchUp,
  pointAt,
  punch,
  rummage,
  STEP,
  tall,
  westOf,
} from '../testing/index.ts';

const HERD = [18, 12];
const ANN = [10, 12];

/** Ann fires at Dan and misses. */
function afterShot({ attackers = {}, defenders = {}, ...spec } = {}) {
  const game = cattleDrive({
    attackers: { ann: ANN, ...attackers },
    defenders: { dan: [2, 22], ...defenders },
    ...spec,
  });
  return game.play(fire('ann', 'dan'), hits(0, 3));
}

test('a shot sends the nearest herd 3″ toward the opponent’s Setup Area, with nobody there', () => {
  const game = afterShot();
  expect([1, 2, 3].map((herd) => game.at(`herd-${herd}`))).toEqual([
    [18, 3],
    [21, 12],
    [18, 21],
  ]);
});

test('the Defender’s noise sends it the other way', () => {
  const game = cattleDrive({ attackers: { ann: [2, 22] }, defenders: { dan: ANN }, first: 'defender' });
  expect(game.play(fire('dan', 'ann'), hits(0, 3)).at('herd-2')).toEqual([15, 12]);
});

test('a Rummage spooks it, once the find is chosen', () => {
  const game = cattleDrive({ attackers: { ann: ANN }, search: [[10, 13]] }).play(rummage('ann'), 5, 5);
  expect(game.at('herd-2')).toEqual(HERD);
  expect(game.play('take:salvage').at('herd-2')).toEqual([21, 12]);
});

test('a grenade spooks it, even one that fells its thrower', () => {
  const game = cattleDrive({ attackers: { ann: { at: [16, 12], E: 1, weapons: [bomb()] }, abe: [2, 2] } });
  expect(game.play(lob('ann', [15, 12]), hits(2)).at('herd-2')).toEqual([21, 12]);
});

test('no other Action does', () => {
  const quiet = { attackers: { ann: { at: ANN, harm: 1 } }, defenders: { dan: [5, 12] } };
  const close = { ...quiet, defenders: { dan: westOf(ANN) } };
  const games = [
    cattleDrive(quiet).play(move('ann')).play(patchUp('ann')),
    cattleDrive(close)
      .play(punch('ann', 'dan'), hits(0, 2))
      .play(backOff('ann', [12, 12])),
  ];
  expect(games.map((game) => game.at('herd-2'))).toEqual([HERD, HERD]);
});

test.each(around(3))('a friend %s of the herd calms it, or not', (_, gap, within) => {
  expect(afterShot({ attackers: { abe: eastOfToken(HERD, gap) } }).at('herd-2')).toEqual(
    within ? HERD : [21, 12],
  );
});

test.each(around(3))('an enemy %s of the herd makes a tie, which spooks it', (_, gap, within) => {
  const game = afterShot({ attackers: { abe: [18, 14] }, defenders: { dot: eastOfToken(HERD, gap) } });
  expect(game.at('herd-2')).toEqual(within ? [21, 12] : HERD);
});

test('models count, not Health', () => {
  const big = { at: [18, 10], health: 4 };
  const pair = { one: [17, 14], two: [19, 14] };
  expect(afterShot({ attackers: pair, defenders: { big } }).at('herd-2')).toEqual(HERD);
  expect(afterShot({ attackers: { big }, defenders: pair }).at('herd-2')).toEqual([21, 12]);
});

test('they are counted once the Action has resolved', () => {
  const game = cattleDrive({ attackers: { ann: [16, 12] }, defenders: { dan: { at: [20, 12], E: 1 } } });
  expect(game.play(fire('ann', 'dan'), hits(3)).at('herd-2')).toEqual(HERD);
});

test('supporters spook nothing', () => {
  const game = cattleDrive({ attackers: { ann: [10, 9], abe: [10, 6] }, defenders: { dan: [2, 8] } });
  game.play(fire('ann', 'dan', 'support:abe'), hits(0, 4));
  expect([game.at('herd-1'), game.at('herd-2')]).toEqual([
    [18, 3],
    [21, 12],
  ]);
});

test('a calm nearest herd shields the others', () => {
  expect(afterShot({ attackers: { abe: [18, 14] } }).applied).not.toContain('spook');
});

test('the player chooses among equally near herds, and may choose a calm one', () => {
  const game = afterShot({ attackers: { ann: [10, 16.5], abe: [18, 10] } });
  expect([game.awaited, game.choices]).toEqual([ATTACKER, ['spook:herd-2', 'spook:herd-3']]);
  expect(game.play('spook:herd-2').applied).not.toContain('spook');
  expect(
    afterShot({ attackers: { ann: [10, 16.5] } })
      .play('spook:herd-3')
      .at('herd-3'),
  ).toEqual([21, 21]);
});

test.each([
  [5, true],
  [6, false],
])('herds that differ by %d hundredths of a millimetre are equally near: %s', (steps, equal) => {
  const game = afterShot({
    herds: [
      [10, 7],
      [15 + steps * STEP, 12],
    ],
  });
  expect(game.allows('spook:herd-2')).toBe(equal);
});

test.each([
  ['just short of', 29.5 - STEP, 32.5],
  ['touching', 29.5, 32.5],
  ['partly in', 29.5 + STEP, 29.5],
])('a herd %s the opponent’s Setup Area', (_, x, end) => {
  expect(afterShot({ herds: [[x, 12]] }).at('herd-1')).toEqual([end, 12]);
});

test('a herd in the noisy player’s own Setup Area runs out of it', () => {
  expect(afterShot({ herds: [[4, 5]] }).at('herd-1')).toEqual([7, 5]);
});

test('it runs over terrain and models', () => {
  const over = afterShot({ terrain: [tall([19, 8], [20, 16])], defenders: { dot: [21, 12] } });
  expect(over.at('herd-2')).toEqual([21, 12]);
});

test.each([
  ['short of a shack, and is not turned aside', [tall([19, 11.5], [24, 16])], 18.5],
  ['short of a shack whose far side is nearer', [tall([19.5, 8], [20.6, 16])], 19],
  [
    'between two shacks, in a gap that just holds it',
    [tall([18.6, 8], [19, 16]), tall([20, 8], [24, 16])],
    19.5,
  ],
  ['where it stands, against a shack', [tall([18.5, 8], [24, 16])], 18],
])('if it would end in tall terrain it stops %s', (_, terrain, x) => {
  expect(afterShot({ terrain }).at('herd-2')).toEqual([x, 12]);
});

test('the forecast’s arrow ends where the herd will stop, and one that is stuck has none', () => {
  const forecast = (x) =>
    cattleDrive({ attackers: { ann: ANN }, terrain: [tall([x, 11.5], [24, 13])] }).forecast(
      fire('ann', 'dan'),
    );
  const arrows = (x) => forecast(x).marks.filter(({ kind }) => kind === 'arrow');
  expect([arrows(20), arrows(18.5)]).toMatchObject([[{ to: pointAt([19.5, 12]) }], []]);
  expect(forecast(18.5).notes).toContain('The centre herd will be spooked, but has nowhere to run');
});

test('the forecast of a shot warns of it', () => {
  const { notes } = cattleDrive({ attackers: { ann: ANN } }).forecast(fire('ann', 'dan'));
  expect(notes).toContain('As things stand, this spooks the centre herd');
});

import { describe, expect, test } from 'vitest';
import { gapToShape, INCH } from '../../testing/tape.ts';
import { ALIVE, building, CAMP, DEAD, dead, ghostCreek, gun, RANCH, TOWN } from '../testing/index.ts';

const FAR = [2, 28];
const recruiting = (defenders, { attackers = { ann: FAR }, ...spec } = {}, ...faces) =>
  ghostCreek({ attackers, defenders, ...spec }, ...faces);

/** Who comes, when every joker sends it home. */
function bought(game) {
  const before = game.onTable();
  const came = [];
  while (game.decision.pause) {
    game.goOn(dead(0, 4));
    came.push(...game.onTable().filter((id) => ![...before, ...came].includes(id)));
  }
  return came;
}

/** Two large disks leave no room for a centre anywhere in a Deed. */
function filling(prefix, [x, y]) {
  const disk = (off) => ({ at: [x + off, y], large: true, influence: 0 });
  return { [`${prefix}1`]: disk(-1.25), [`${prefix}2`]: disk(1.25) };
}

function gapFromRanch({ pieces, state }) {
  return gapToShape(pieces.dan, state.table.terrain.find(({ id }) => id === RANCH).shape) / INCH;
}

describe('buying', () => {
  const costing = (...costs) => Object.fromEntries(costs.map((cost) => [`cost${cost}`, { cost }]));

  test('the dearest that it can afford, until it can afford none', () => {
    expect(bought(recruiting(costing(3, 4, 5, 7, 11)))).toEqual(['cost7', 'cost3']);
    expect(bought(recruiting(costing(4, 6, 10)))).toEqual(['cost10']);
  });

  test.each([
    [1, 'dan'],
    [2, 'dot'],
  ])('at random among equals', (face, unit) => {
    expect(bought(recruiting({ dan: { cost: 8 }, dot: { cost: 8 } }, {}, face))).toEqual([unit]);
  });

  test('with its Home’s 10 and its units’ bonuses, never its Deeds’', () => {
    const game = recruiting({ dan: { at: TOWN.hotel, production: 2 }, ...costing(13, 12) });
    expect([game.log.at(-1), bought(game)]).toEqual(['Defenders produce 12', ['cost12']]);
  });

  test('with no production, its dearest unit comes to its Home, with no joker', () => {
    const game = recruiting(costing(3, 9), { taken: [CAMP, RANCH] }).goOn();
    expect([game.deedOf('cost9'), game.at('cost3'), game.state.turn]).toEqual([RANCH, null, 2]);
  });

  test('with only a bonus, it buys what that affords, or nothing', () => {
    const defenders = { dan: { at: TOWN.hotel, production: 2 }, ...costing(3, 9) };
    const game = recruiting(defenders, { taken: [CAMP, RANCH] });
    expect([game.onTable(), game.state.turn]).toEqual([['ann', 'dan'], 2]);
  });
});

describe('a joker for each Building, nearest the attacker’s Home first', () => {
  test.each([
    [[DEAD], 'bank'],
    [[ALIVE, DEAD], 'saloon'],
    [[ALIVE, ALIVE, DEAD], 'hotel'],
    [[ALIVE, ALIVE, ALIVE, DEAD], 'chapel'],
    [[ALIVE, ALIVE, ALIVE, ALIVE], RANCH],
  ])('%j sends it to %s', (jokers, deed) => {
    expect(recruiting({ dan: {} }).goOn(jokers).deedOf('dan')).toBe(deed);
  });

  test('skips those that the attacker controls', () => {
    expect(
      recruiting({ dan: {} }, { taken: [CAMP, 'bank', 'saloon'] })
        .goOn(DEAD)
        .deedOf('dan'),
    ).toBe('hotel');
  });

  test('skips those that are full', () => {
    expect(
      recruiting({ dan: {}, ...filling('big', TOWN.bank) })
        .goOn(DEAD)
        .deedOf('dan'),
    ).toBe('saloon');
  });

  test('begins with the attacker’s own Home, once the defence has taken it', () => {
    expect(recruiting({ dan: {} }, { taken: [] }).goOn(DEAD).deedOf('dan')).toBe(CAMP);
  });

  test('one that is sent to a full Home stands touching it', () => {
    const game = recruiting({ dan: {}, ...filling('big', TOWN.ranch) }).goOn(dead(0, 4));
    expect(game.log).toContain('Dan is recruited beside the Ranch House, which is full');
    expect(gapFromRanch(game)).toBeLessThan(0.01);
    expect(Math.min(game.gap('dan', 'big1'), game.gap('dan', 'big2'))).toBeGreaterThanOrEqual(0);
  });

  test('or as near as it can, when there is no room even for that', () => {
    const [x, y] = TOWN.ranch;
    const crowd = [-3.75, 3.75].flatMap((off) => [
      [x + off, y - 0.8],
      [x + off, y + 1.7],
    ]);
    const ring = [...crowd, [x - 1.25, y + 2.5], [x + 1.25, y + 2.5]].map((at, index) => [
      `ring${index}`,
      { at, large: true, influence: 0 },
    ]);
    const game = recruiting({ dan: {}, ...filling('big', TOWN.ranch), ...Object.fromEntries(ring) }).goOn(
      dead(0, 4),
    );
    expect(gapFromRanch(game)).toBeGreaterThan(0.01);
    expect(gapFromRanch(game)).toBeLessThan(3);
  });

  test('but one that comes for nothing needs room on the Home itself', () => {
    const game = recruiting({ dan: {}, ...filling('big', TOWN.ranch) }, { taken: [CAMP, RANCH] }).goOn();
    expect(game.pieces.dan).toMatchObject({ at: null, dead: false });
  });
});

describe('placing', () => {
  test('it pins an attacker inside', () => {
    const game = recruiting({ dan: {} }, { attackers: { ann: TOWN.ranch }, taken: [CAMP, RANCH] }).goOn();
    expect([game.deedOf('dan'), game.pieces.dan.pins]).toEqual([RANCH, 'ann']);
  });

  test('even when there is only a sliver of the attacker to lie on', () => {
    const [x, y] = TOWN.ranch;
    const defenders = { dan: {}, dot: { at: [x + 0.42, y], large: true, influence: 0, pins: 'ann' } };
    const attackers = { ann: TOWN.ranch };
    const game = recruiting(defenders, { attackers, taken: [CAMP, RANCH] })
      .goOn(dead(0, 4))
      .goOn();
    expect(game.pieces.dan.pins).toBe('ann');
  });

  test('but not one outside, however near', () => {
    const game = recruiting({ dan: {} }, { attackers: { ann: [11.5, 19] } }).goOn(DEAD);
    expect([game.deedOf('dan'), game.gap('dan', 'ann') >= 0]).toEqual(['bank', true]);
  });

  test('otherwise it stands where it has a shot', () => {
    const spec = { attackers: { ann: [22, 17.625] }, deeds: [building('bank', TOWN.bank)] };
    const game = recruiting({ dan: { shootin: gun({ range: 7.5 }) } }, spec).goOn(DEAD);
    expect(game.gap('dan', 'ann')).toBeLessThanOrEqual(7.5);
  });

  test('even when the only sight is through a slit between two Buildings', () => {
    const deeds = [building('bank', TOWN.bank), building('west', [9.7, 21]), building('east', [13.74, 21])];
    const spec = { attackers: { ann: [11.72, 25] }, deeds, taken: [CAMP, 'west', 'east'] };
    // A friend takes the spot that is nearest to Ann.
    const game = recruiting({ dan: {}, dot: [11.72, 19.4] }, spec).goOn(DEAD);
    expect(game.deedOf('dan')).toBe('bank');
    expect(game.at('dan')[0]).toBeCloseTo(11.72, 1);
  });

  test('even when only its very edge gives one', () => {
    const spec = { attackers: { ann: [22.2, 17.625] }, deeds: [building('bank', TOWN.bank)] };
    const game = recruiting({ dan: { shootin: gun({ range: 7 }) } }, spec).goOn(DEAD);
    expect(game.gap('dan', 'ann')).toBeLessThanOrEqual(7);
  });
});

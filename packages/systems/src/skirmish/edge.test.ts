import { ScriptedDice } from '@sandtable/engine';
import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../testing/seeded.ts';
import { skirmish } from './system.ts';
import { coreAudit } from './testing/audit/index.ts';
import { ATTACKER, around, BASE, bareTable, DEFENDER, rummage, scout, trapped } from './testing/index.ts';
import { scoutedGame } from './testing/scouted-games.ts';

const edges = (...points: number[]) => points.map((scoutingPoints) => ({ ployTokens: 0, scoutingPoints }));
const pointsOf = (game) => game.state.stashes.map(({ scoutingPoints }) => scoutingPoints);
const tactician = ({ state, decision }) =>
  skirmish.heuristics.candidates(state, decision, seededRandom(1))[0]?.command() ?? decision.fallback;

describe('before Round 1', () => {
  const attackers = { ann: [5, 4], amy: [5, 12], abe: [5, 20] };
  const table = (...points: number[]) => bareTable({ attackers, edges: edges(...points) });

  test('the first move costs 1, the second 2, and a third that cannot be paid for is not offered', () => {
    const game = table(5, 0).play(scout('ann', [8, 4]));
    expect([pointsOf(game), game.allows(scout('ann', [9, 4]))]).toEqual([[4, 0], false]);
    game.play(scout('amy', [8, 12]));
    expect([pointsOf(game), game.state.round, game.at('amy'), game.pieces.amy.fatigue]).toEqual([
      [2, 0],
      1,
      [8, 12],
      0,
    ]);
  });

  test.each(around(3))('a move %s', (_, far, within) => {
    expect(table(1, 0).refusal(scout('ann', [5 + far, 4]))).toBe(
      within ? undefined : 'scouting-points: 3.01″, but Scouting allows 3″',
    );
  });

  test('a base may touch the enemy’s Setup Area, and may not enter it', () => {
    const game = trapped({ defenders: { dan: [9, 12] }, edges: edges(0, 1) });
    expect(game.refusal(scout('dan', [6.01 + BASE, 12]))).toBeUndefined();
    expect(game.refusal(scout('dan', [5.99 + BASE, 12]))).toMatch(/may not enter the enemy’s Setup Area/);
  });

  test('a model that stands in that area may move within it, but not into contact', () => {
    const game = trapped({ attackers: { ann: [16, 12] }, defenders: { dan: [20, 12] }, edges: edges(1, 0) });
    expect(game.refusal(scout('ann', [16, 14]))).toBeUndefined();
    expect(game.refusal(scout('ann', [20 - 2 * BASE, 12]))).toMatch(/more than 1″ from Dan/);
  });

  test('the crew with the Initiative Token is first, and the fallback spends nothing', () => {
    const game = bareTable({ attackers, edges: edges(2, 3), first: 'defender' });
    const asked = [0, 1].map(() => [game.awaited, game.play(game.decision.fallback).state.round]);
    expect([asked, pointsOf(game)]).toEqual([
      [
        [DEFENDER, 0],
        [ATTACKER, 1],
      ],
      [2, 3],
    ]);
  });

  test('a crew with no points is not asked', () => {
    expect([table(0, 2).awaited, table(0, 0).state.round]).toEqual([DEFENDER, 1]);
  });

  test('a crew whose dice are down spends none', () => {
    const { state } = table(2, 3);
    const after = skirmish.rules.submit(
      { ...state, diceDown: [DEFENDER] },
      ATTACKER,
      { offer: 'done' },
      new ScriptedDice([]),
    );
    expect([after.state.round, pointsOf(after)]).toEqual([1, [2, 3]]);
  });

  test.each([
    [
      'seat 1’s Scouting Points are wrong',
      ({ after }) => Object.assign(after.stashes[1], { scoutingPoints: 3 }),
    ],
    [
      'dan scouted into the enemy’s Setup Area',
      ({ before }) => Object.assign(before.table.zones[0].shape, { width: 40_000 }),
    ],
  ])('the audit notices when %s', (problem, corrupt) => {
    const game = trapped({ defenders: { dan: [12, 12] }, edges: edges(0, 3) });
    const [before, command] = [game.state, scout('dan', [10, 12])];
    const offer = { ...game.decision.offers.find(({ id }) => id === command.offer) };
    const { state: after, events } = game.play(command);
    const played = { before, offer, command, events, after };
    expect(coreAudit(played)).toEqual([]);
    expect(coreAudit(produce(played, (draft) => void corrupt(draft)))).toContain(problem);
  });
});

describe('a Rummage', () => {
  const atCache = (points: number, others = {}) =>
    bareTable({ attackers: { ann: [11, 12], ...others }, search: [[12, 12]], edges: edges(points, 0) }).play(
      'done',
    );

  test('rolls a die again for each point, and only the last faces count', () => {
    const game = atCache(2)
      .play(rummage('ann'), 10, 2)
      .play('scouted:10', 7)
      .play('scouted:2', 9)
      .play('take:salvage');
    expect(game.state.stashes[ATTACKER]).toMatchObject({ caps: 9, parts: 7, scoutingPoints: 0 });
    expect(game.at('search-1')).toBeNull();
  });

  test('is kept by the fallback, at no cost', () => {
    const game = atCache(2).play(rummage('ann'), 3, 2);
    expect(game.play(game.decision.fallback).play('take:salvage').state.stashes[ATTACKER]).toMatchObject({
      caps: 3,
      scoutingPoints: 2,
    });
  });

  test('has a Spotter’s free roll first', () => {
    const game = atCache(1, { spy: { at: [9, 12], perks: ['spotter'] } }).play(rummage('ann'), 3, 2);
    expect(game.allows('scouted:2')).toBe(false);
    game.play('again:2', 1).play('scouted:1', 8).play('take:salvage');
    expect(game.state.stashes[ATTACKER]).toMatchObject({ caps: 8, parts: 3, scoutingPoints: 0 });
  });

  test.each([
    [[9, 3], 3, 'The sum is 12: 70% to raise it, and 20% to lower it. A Rare Chem: 20%. Radiation: 10%.'],
    [[10, 3], 3, 'The sum is 13: 70% to raise it, and 20% to lower it. A Rare Chem: 30%. Radiation: 100%.'],
    [[10, 3], 10, 'The sum is 13: 0% to raise it, and 90% to lower it. A Rare Chem: 0%. Radiation: 10%.'],
  ])('of %j shows the odds of rolling the %d again', (faces, face, odds) => {
    const { offers } = atCache(1).play(rummage('ann'), ...faces).decision;
    const offer = offers.find(({ id }) => id === `scouted:${face}`);
    expect(offer.hint).toBe(odds);
  });

  test('the tactician pays only for a poor die', () => {
    const answers = [3, 4].map((face) => tactician(atCache(1).play(rummage('ann'), 8, face)).offer);
    expect(answers).toEqual(['scouted:3', 'keep']);
  });
});

describe('a list', () => {
  const [scenario] = skirmish.scenarios;
  const [plain, other] = skirmish.forces;
  const start = (crew, location?) =>
    skirmish.rules.start(
      { scenario, layout: scenario.layouts[0], forces: [crew, other], location },
      new ScriptedDice([1, 2]),
    );

  test('has its points only in their Location', () => {
    const crew = { ...plain, scouting: [{ location: 'Glowmire', points: 2 }] };
    expect(['glowmire', 'Dry Wells'].map((location) => pointsOf(start(crew, location))[0])).toEqual([
      2,
      undefined,
    ]);
  });

  test('has its edge told in the log', () => {
    const { state, events } = start({ ...plain, edge: { ployTokens: 2, scoutingPoints: 1 } });
    expect(state.stashes[0].ployTokens).toBe(plain.tier + 2);
    expect(events.slice(0, 2).map(({ rule }) => rule)).toEqual(['underdog', 'scouting-points']);
  });

  test('with neither leaves no trace of them', () => {
    expect(JSON.stringify(start(plain))).not.toMatch(/scout-in-turn|scouting|underdog/);
  });
});

test.each([0, 6])('a random game of scenario %d with Scouting Points passes the audit', (index) => {
  expect(scoutedGame(skirmish.scenarios[index], index).stage).toBe('Game over');
});

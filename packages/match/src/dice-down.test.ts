import { rerun } from '@sandtable/record';
import { loadSystem } from '@sandtable/systems/catalogue';
import { describe, expect, test } from 'vitest';
import { makeRuling } from './judge/rule.ts';
import { choose, editionOf } from './lobby.ts';
import { createMatch } from './new-match.ts';
import { PASS, PLANT } from './testing/dash.ts';
import { EditedTable } from './testing/edited-table.ts';
import { context } from './testing/matches.ts';
import { wake, wakeTime } from './waking.ts';

const [regiments, open] = await Promise.all(['regiments', 'open'].map(loadSystem));
const TERMS = { clockMinutes: 1, outOfTime: 'dice-down' };
const ROLL = { kind: 'roll', count: 1, sides: 6 };

function runOut(table) {
  table.time = wakeTime(table.match, table.outages);
  return table.adopt(wake(table.match, table.context));
}

test('it is one of the terms that a guest agrees to, and only for a clock in minutes', () => {
  const { match } = createMatch(context.system.scenarios[0], { clockMinutes: 5 }, context);
  const chosen = choose(match, { outOfTime: 'dice-down' }, context).match;
  expect([chosen.lobby.outOfTime, editionOf(chosen.lobby)]).toEqual(['dice-down', 1]);
  expect(choose(chosen, { clockMinutes: 10 }, context).match.lobby.outOfTime).toBe('dice-down');
  expect(choose(chosen, { clockDays: 1 }, context).match.lobby.outOfTime).toBeUndefined();
});

test('the opponent plays on, and only their clock runs', () => {
  const table = runOut(new EditedTable(TERMS)).wait(10).play(PASS).wait(10).play(PASS);
  expect(table.state).toMatchObject({
    result: null,
    diceDown: [0],
    awaiting: { seat: 1 },
    clocks: { left: [0, 40_000] },
  });
});

test('an outage puts it off, and a move that comes too late is not made', () => {
  const table = new EditedTable(TERMS);
  table.outages = [{ from: table.time, to: table.time + 30_000 }];
  expect(table.wait(89).play(PLANT).state.diceDown).toBeUndefined();
  const { pieces } = table.state;
  expect(table.wait(1).play(PLANT).state.diceDown).toEqual([0]);
  expect(table.state.pieces).toEqual(pieces);
});

test('nothing from before can be undone or taken back, but what follows can', () => {
  const table = runOut(new EditedTable(TERMS).play(PLANT, PASS, PLANT, PASS, PLANT));
  expect(() => table.undo(0)).toThrow(/only your own last move/);
  for (const seat of [0, 1])
    expect(table.asking(seat, 'takeback').refusal.text).toMatch(/before a clock ran out/);
  expect(table.play(PLANT).agree(1, 'takeback').state.diceDown).toEqual([0]);
});

test('a judge who adds time brings the player back, until that runs out too', () => {
  const table = runOut(new EditedTable(TERMS));
  const give = (seat) =>
    table.adopt(
      makeRuling(table.match, { id: `${seat}`, kind: 'time', seat, seconds: 30, reason: '' }, table.context),
    );
  expect(give(1).play(PASS).state).toMatchObject({ diceDown: [0], awaiting: { seat: 1 } });
  expect(give(0).play(PASS).state).toMatchObject({
    diceDown: [],
    awaiting: { seat: 0 },
    clocks: { left: [30_000, 90_000] },
  });
  expect(runOut(table).state).toMatchObject({ diceDown: [0], awaiting: { seat: 1 } });
});

test('once both are out, the game is played to its end, and its record checks out', async () => {
  const table = runOut(runOut(new EditedTable(TERMS, regiments)));
  expect(table.state).toMatchObject({ result: { winner: null }, clocks: { left: [0, 0] } });
  expect(table.state.turn).toBeGreaterThanOrEqual(6);
  await table.expectToCheckOut();

  const forged = table.record();
  forged.revisions[1].diceDown = 1 - forged.revisions[1].diceDown;
  expect(await rerun(forged, regiments.rules)).toEqual([2]);
});

describe('at an open table', () => {
  const out = () => runOut(new EditedTable(TERMS, open).edit(0, { kind: 'turn', seat: 0 }));

  test('the player can keep the books, but not move, roll, undo, or stop the other clock', () => {
    const table = out().edit(0, { kind: 'score', seat: 0, by: 2 });
    const piece = Object.values(table.state.pieces).find(({ at, seat }) => at && seat === 0);
    const move = { kind: 'move', moves: [{ piece: piece.id, to: { x: 9000, y: 9000 } }] };
    for (const edit of [
      move,
      ROLL,
      { kind: 'turn', seat: null },
      { kind: 'undo', revision: table.undoable(0) },
    ])
      expect(table.refusal(0, edit)).toMatch(/You are out of time/);
    expect(table.refusal(1, { kind: 'turn', seat: 0 })).toMatch(/no more turns/);
    expect(table.edit(1, move, ROLL).state.awaiting.seat).toBe(1);
  });

  test('the score decides the game once both are out', async () => {
    const table = runOut(out().edit(0, { kind: 'score', seat: 0, by: 2 }));
    expect(table.state.result.winner).toBe(0);
    await table.expectToCheckOut();
  });
});

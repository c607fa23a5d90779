import { loadSystem } from '@sandtable/systems/catalogue';
import { expect, test } from 'vitest';
import { claimTime } from './claims.ts';
import { choose } from './lobby.ts';
import { PASS, PLANT } from './testing/dash.ts';
import { EditedTable } from './testing/edited-table.ts';
import { context, create } from './testing/matches.ts';
import { Table } from './testing/table.ts';
import { wake, wakeTime } from './waking.ts';

const HOUR = 3600;
const daily = () => new Table({ clockDays: 1 });
const hoursToFlag = (table) => (wakeTime(table.match, table.outages) - table.time) / 1000 / HOUR;

test('each decision has the whole day, whoever made the last', () => {
  const table = daily().wait(23 * HOUR);
  expect(hoursToFlag(table)).toBe(1);
  expect(hoursToFlag(table.play(PLANT))).toBe(24);
  expect(hoursToFlag(table.wait(23 * HOUR).play(PASS))).toBe(24);
  expect(hoursToFlag(table.wait(23 * HOUR).play(PASS))).toBe(24);
});

test('out of time is a loss, so there is nothing to claim', () => {
  const table = daily().wait(24 * HOUR);
  expect(claimTime(table.match, [])).toBeNull();
  expect(table.adopt(wake(table.match, table.context)).state.result.winner).toBe(1);
});

test('an undo goes back to the deadline of the decision that it reopens', () => {
  const table = daily().wait(10 * HOUR);
  table.play(PLANT).wait(HOUR).play(PASS).wait(HOUR);
  expect(hoursToFlag(table.undo(0))).toBe(22);
  expect(hoursToFlag(table.undo(0))).toBe(12);
  expect(hoursToFlag(table.play(PASS))).toBe(24);
  expect(() => table.wait(12 * HOUR).undo(0)).toThrow(/too little time left to undo/);
});

test('an outage moves the deadline, also that of a decision which is reopened', () => {
  const table = daily().wait(20 * HOUR);
  table.play(PLANT).outages = [{ from: table.time, to: table.time + 48 * HOUR * 1000 }];
  expect(hoursToFlag(table.wait(49 * HOUR))).toBe(23);
  expect(hoursToFlag(table.undo(0))).toBe(3);
});

test('the time starts afresh after a pause or a takeback, which both need agreement', () => {
  const table = daily().wait(23 * HOUR);
  expect(wakeTime(table.agree(0, 'pause').match)).toBeNull();
  expect(hoursToFlag(table.wait(99 * HOUR).agree(0, 'resume'))).toBe(24);
  table.play(PLANT).wait(23 * HOUR);
  expect(hoursToFlag(table.agree(0, 'takeback'))).toBe(24);
});

test('at an open table the time is for a turn, and is renewed only once the opponent has played', async () => {
  const turn = (seat) => ({ kind: 'turn', seat });
  const table = new EditedTable({ clockDays: 1 }, await loadSystem('open'));
  expect(wakeTime(table.match)).toBeNull();
  table.edit(0, turn(0)).wait(20 * HOUR);
  expect(hoursToFlag(table.edit(0, turn(1)))).toBe(24);
  expect(hoursToFlag(table.undoEdit(0))).toBe(4);
  expect(hoursToFlag(table.edit(0, turn(null), turn(1), turn(0)))).toBe(4);
  expect(hoursToFlag(table.edit(0, turn(1)).edit(1, turn(0)))).toBe(24);
  await table.expectToCheckOut();
});

test('choosing one kind of clock turns the other off, and a guest must look again', () => {
  const { match } = choose(create({ clockMinutes: 30 }).match, { clockDays: 3 }, context);
  expect(match.lobby).toMatchObject({ clockMinutes: 0, clockDays: 3, edition: 1 });
  expect(choose(match, { name: 'Ann' }, context).match.lobby).toMatchObject({ clockDays: 3, edition: 1 });
  expect(choose(match, { clockMinutes: 5 }, context).match.lobby.clockDays).toBeUndefined();
  expect(() => create({ clockMinutes: 5, clockDays: 1 })).toThrow(/not both/);
});

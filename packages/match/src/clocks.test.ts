import { expect, test } from 'vitest';
import { submit } from './play.ts';
import { PASS, PLANT } from './testing/dash.ts';
import { Table } from './testing/table.ts';
import { wake, wakeTime } from './waking.ts';

const timed = (plan = {}) => new Table({ clockMinutes: 1, ...plan });
const secondsLeft = ({ state }) => state.clocks.left.map((left) => left && left / 1000);
const secondsToFlag = (table) => (wakeTime(table.match, table.outages) - table.time) / 1000;

test('an untimed game has no clocks, and waits for as long as it takes', () => {
  const table = new Table();
  expect([table.state.clocks, wakeTime(table.match)]).toEqual([undefined, null]);
  expect(table.asking(0, 'pause').refusal.text).toMatch(/no clocks/);
});

test('whoever must decide is charged, and neither an undo nor a takeback gives the time back', () => {
  const table = timed().wait(10).play(PLANT).wait(1).undo(0).play(PLANT, PASS).wait(5);
  expect([secondsLeft(table), secondsToFlag(table)]).toEqual([[49, 60], 55]);
  expect(secondsLeft(table.agree(0, 'takeback'))).toEqual([49, 55]);
});

test('out of time is a loss, at the very moment and not before', () => {
  const table = timed().wait(59.999);
  expect(wake(table.match, table.context).refusal).toMatchObject({
    text: expect.stringMatching(/Neither a bot nor the table/),
  });
  table.wait(0.001).adopt(wake(table.match, table.context));
  expect([table.state.result.winner, secondsLeft(table)]).toEqual([1, [0, 60]]);
  expect(wakeTime(table.match)).toBeNull();
});

test('paused by agreement, they stand and nobody moves until starting them is agreed too', () => {
  const table = timed().wait(10).agree(1, 'pause').wait(600);
  expect(wakeTime(table.match)).toBeNull();
  expect(() => table.play(PASS)).toThrow(/clocks are paused/);
  expect(secondsToFlag(table.agree(0, 'resume'))).toBe(50);
});

test('moving and undoing does not drain the opponent’s clock', () => {
  expect(secondsLeft(timed().play(PASS).wait(4).undo(0))).toEqual([56, 60]);
});

test('an undo costs ten seconds at most, however long the opponent has thought, and never the game', () => {
  expect(secondsLeft(timed().wait(30).play(PASS).wait(50).undo(0))).toEqual([20, 60]);
  expect(() => timed().wait(45).play(PASS).wait(50).undo(0)).toThrow(/too little time left to undo/);
  expect(secondsLeft(timed().wait(57).play(PLANT).wait(1).undo(0))).toEqual([2, 60]);
});

test('a command that waited its turn is timed by its arrival, and the opponent’s clock by its answer', () => {
  const table = timed().wait(59);
  const arrivedAt = table.time;
  table.adopt(submit(table.wait(11).match, 0, 1, PASS, { ...table.context, arrivedAt }));
  expect([table.state.result, secondsLeft(table), secondsToFlag(table)]).toEqual([null, [1, 60], 60]);
});

test('a command or an agreement that comes after the time is up only calls it, however late the alarm', () => {
  const asked = timed();
  asked.adopt(asked.asking(0, 'draw')).wait(61);
  const tables = [timed().wait(61).play(PASS), asked.adopt(asked.answering(1, true))];
  expect(tables.map(({ state }) => state.result.winner)).toEqual([1, 1]);
});

test('time while the server was down is not charged, nor given back twice', () => {
  const table = timed().wait(20).play(PLANT).wait(10);
  table.outages = [
    { from: 0, to: table.time - 15_000 },
    { from: table.time, to: table.time + 3_600_000 },
  ];
  expect(secondsToFlag(table.wait(3600))).toBe(30);
  expect(secondsToFlag(table.wait(5).play(PLANT))).toBe(25);
});

test('a bot is not timed, and waits while the clocks are paused', () => {
  const table = timed({ seats: ['human', 'random'] }).play(PASS);
  expect([secondsLeft(table), secondsToFlag(table)]).toEqual([[60, null], 1.2]);
  expect(wakeTime(table.adopt(table.asking(0, 'pause')).match)).toBeNull();
});

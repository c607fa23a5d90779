import { EventEmitter } from 'node:events';
import { setImmediate as turn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ROW_SEATS, ViewerFanout } from './fanout.ts';
import { LAGGING } from './slow-links.ts';

function standsFor(crowd) {
  const viewers = [];
  const to = (room, except?) => ({
    except: (other) => to(room, other),
    emit(_kind, payload) {
      const spared = viewers.filter(({ isLagging }) => isLagging && except === LAGGING);
      for (const viewer of viewers)
        if (viewer.room === room && !spared.includes(viewer)) viewer.heard.push(payload);
    },
  });
  const stands = new ViewerFanout({ to });
  function arrive() {
    const viewer = Object.assign(new EventEmitter(), { heard: [], join: (room) => (viewer.room = room) });
    viewers.push(viewer);
    stands.seat(viewer);
    return viewer;
  }
  Array.from({ length: crowd }, arrive);
  return { stands, viewers, arrive };
}

async function settle() {
  for (let turns = 0; turns < 50; turns += 1) await turn();
}

test('a crowd is told a row at a time, and all hear every revision in order', async () => {
  const { stands, viewers } = standsFor(3 * ROW_SEATS + 1);
  stands.emit('revision', 2);
  stands.emit('revision', 3);
  await turn();
  expect(viewers.flatMap(({ heard }) => heard)).toHaveLength(ROW_SEATS);
  await settle();
  for (const { heard } of viewers) expect(heard).toEqual([2, 3]);
});

test('a newcomer is not sent what their snapshot already holds, and their neighbours miss nothing', async () => {
  const { stands, viewers, arrive } = standsFor(1);
  stands.emit('revision', 2);
  arrive();
  stands.emit('revision', 3);
  await settle();
  expect(viewers.map(({ heard }) => heard)).toEqual([[2, 3], [3]]);
});

test('a row that is behind skips old hands and counts of viewers, but not a ping', async () => {
  const { stands, viewers } = standsFor(1);
  const hand = (seat, gesture) => ({ seat, gesture });
  const hands = [hand(0, { cursor: 1 }), hand(1, {}), hand(0, { ping: 2 }), hand(0, { cursor: 3 })];
  stands.emit('match', 'old');
  for (const each of hands) stands.emit('gesture', each);
  stands.emit('match', 'new');
  await settle();
  expect(viewers[0].heard).toEqual([...hands.slice(1), 'new']);
});

test('a viewer who lags is spared most movements of a hand, but not the last, nor a revision', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { stands, viewers } = standsFor(2);
  viewers[1].isLagging = true;
  for (const cursor of [1, 2, 3]) {
    stands.emit('gesture', { seat: 0, gesture: { cursor } });
    await settle();
  }
  stands.emit('revision', 2);
  await settle();
  vi.runAllTimers();
  expect(viewers.map(({ heard }) => heard.map((each) => each.gesture?.cursor ?? 'revision'))).toEqual([
    [1, 2, 3, 'revision', 3],
    [1, 'revision', 3],
  ]);
});

test('a seat that is left is taken again', () => {
  const { viewers, arrive } = standsFor(ROW_SEATS);
  viewers[0].emit('disconnect');
  expect(arrive().room).toBe(viewers[0].room);
  expect(arrive().room).not.toBe(viewers[0].room);
});

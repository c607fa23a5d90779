import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dropIfBehind, keepPolling, LAGGING, watchLag } from './slow-links.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a snapshot over the limit is let through, and a backlog over it is not', () => {
  const connection = Object.assign(new EventEmitter(), { close: vi.fn() });
  const queue = (megabytes) => connection.emit('packetCreate', { data: 'x'.repeat(megabytes * 1024 * 1024) });
  dropIfBehind(connection);
  [5, 3].forEach(queue);
  expect(connection.close).not.toHaveBeenCalled();
  queue(1);
  expect(connection.close).toHaveBeenCalled();
});

function polling() {
  const transport = Object.assign(new EventEmitter(), { name: 'polling', writable: false, send: vi.fn() });
  const connection = Object.assign(new EventEmitter(), { transport, close: vi.fn() });
  let queued = '';
  transport.on('ready', () => connection.emit('flush', [{ data: queued }]));
  keepPolling(connection);
  /** A poll that is answered at once. */
  function poll(bytes: number) {
    queued = 'x'.repeat(bytes);
    transport.emit('ready');
  }
  function isOpenAfter(seconds: number) {
    vi.advanceTimersByTime(seconds * 1000);
    return connection.close.mock.calls.length === 0;
  }
  return { transport, connection, poll, isOpenAfter };
}

test('a poll is answered though no ping is due, until the connection is upgraded', () => {
  const { transport, connection, isOpenAfter } = polling();
  transport.writable = true;
  vi.advanceTimersByTime(4000);
  connection.emit('upgrade');
  expect(isOpenAfter(60)).toBe(true);
  expect(transport.send.mock.calls).toEqual([[[{ type: 'noop' }]]]);
});

test('a viewer who stops polling is dropped', () => {
  const { poll, isOpenAfter } = polling();
  for (const bytes of [150_000, 100, 100, 0]) {
    poll(bytes);
    expect(isOpenAfter(8)).toBe(true);
  }
  expect(isOpenAfter(4)).toBe(false);
});

test('a poll with a large answer is given the time to read it', () => {
  const { poll, isOpenAfter } = polling();
  poll(152_000);
  expect([160, 4].map(isOpenAfter)).toEqual([true, false]);
});

test('a viewer lags from a late answer until a minute of prompt ones', () => {
  const rooms = new Set();
  const [join, leave] = [rooms.add.bind(rooms), rooms.delete.bind(rooms)];
  const viewer = Object.assign(new EventEmitter(), { conn: new EventEmitter(), join, leave });
  watchLag(viewer);
  function lagsAfter(answerMs) {
    vi.advanceTimersByTime(4000);
    viewer.conn.emit('packetCreate', { type: 'ping' });
    vi.advanceTimersByTime(answerMs);
    viewer.conn.emit('heartbeat');
    return rooms.has(LAGGING);
  }
  expect([1000, 3000].map(lagsAfter)).toEqual([false, true]);
  expect(Array(13).fill(1000).map(lagsAfter)).toEqual([...Array(12).fill(true), false]);
});

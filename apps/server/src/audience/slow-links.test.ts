import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { answerIdlePolls, dropIfBehind, LAGGING, watchLag } from './slow-links.ts';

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

test('a poll is answered though no ping is due, until the connection is upgraded', () => {
  const transport = { name: 'polling', writable: true, send: vi.fn() };
  const connection = Object.assign(new EventEmitter(), { transport });
  answerIdlePolls(connection);
  vi.advanceTimersByTime(4000);
  connection.emit('upgrade');
  vi.advanceTimersByTime(4000);
  expect(transport.send.mock.calls).toEqual([[[{ type: 'noop' }]]]);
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

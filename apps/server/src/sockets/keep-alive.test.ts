import { EventEmitter } from 'node:events';
import { HEARTBEAT, LIMITS } from '@sandtable/protocol';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { keepAlive } from './keep-alive.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function keptAlive(bytesWritten = 0) {
  const [socket, pings] = [{ bytesWritten }, []];
  const client = Object.assign(new EventEmitter(), {
    isOpen: true,
    ping: (token) => pings.push(token),
    terminate() {
      client.isOpen = false;
      client.emit('close');
    },
  });
  keepAlive(client, socket);
  /** How many seconds it stays open, up to an hour, with `each` called in every one. */
  function lasts(each = () => {}) {
    let seconds = 0;
    for (; client.isOpen && seconds < 3600; seconds += 1) {
      each();
      vi.advanceTimersByTime(1000);
    }
    return seconds;
  }
  return { client, socket, pings, lasts };
}

test('a client that answers stays, and one that does not is dropped', () => {
  const { client, pings, lasts } = keptAlive();
  expect(lasts(() => client.emit('pong', pings.at(-1) ?? ''))).toBe(3600);
  expect(keptAlive().lasts()).toBe(12);
});

test('a ping behind a large message is given longer, and pings go on meanwhile', () => {
  const { pings, lasts } = keptAlive(152_000);
  expect(lasts()).toBe(164);
  expect(pings).toHaveLength(40);
  expect(keptAlive(1e9).lasts()).toBe((HEARTBEAT.intervalMs + HEARTBEAT.loadingMs) / 1000);
});

test('once that message has arrived, the allowance is the usual one again', () => {
  const { client, pings, lasts } = keptAlive(152_000);
  vi.advanceTimersByTime(60_000);
  client.emit('pong', pings.at(-1));
  expect(lasts()).toBe(12);
});

test('a dead client is not kept by all that is sent to it afterwards', () => {
  const { socket, lasts } = keptAlive();
  vi.advanceTimersByTime(HEARTBEAT.intervalMs);
  const write = () => {
    socket.bytesWritten += 50_000;
  };
  expect(lasts(write)).toBe(8);
});

test('a client that answers without reading is dropped', () => {
  const { client, lasts } = keptAlive();
  expect(lasts(() => client.emit('pong', ''))).toBe(12);
});

test('so is one that sends pings without end', () => {
  const { client } = keptAlive();
  for (let ping = 0; ping < LIMITS.messagesInTenSeconds; ping += 1) client.emit('ping');
  expect(client.isOpen).toBe(true);
  client.emit('ping');
  expect(client.isOpen).toBe(false);
});

import { ClientState } from '@colyseus/core';
import { WebSocketClient } from '@colyseus/ws-transport';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { guardSending } from './guard-sending.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const MB = new Uint8Array(1024 * 1024);

/** Colyseus's own client, on a socket that sends nothing until `drain`. */
function guardedClient(state = ClientState.JOINED) {
  const queued = [];
  const socket = {
    send: (data, _options, sent) => queued.push({ data, sent }),
    terminate: vi.fn(),
    once() {},
  };
  const client = Object.assign(new WebSocketClient('session', socket), { state });
  guardSending(client);
  function drain() {
    for (const { sent } of queued.splice(0)) sent();
  }
  /** How many of these it is sent before it is dropped. */
  function takes(data) {
    let taken = -1;
    for (; socket.terminate.mock.calls.length === 0 && taken < 100_000; taken += 1) client.enqueueRaw(data);
    return taken;
  }
  return { client, socket, queued, drain, takes };
}

test('a patch that is still queued is safe from the next one', () => {
  const { client, queued } = guardedClient();
  const shared = new Uint8Array([1, 2, 3]);
  client.raw(shared.subarray(0, 2));
  shared.fill(9);
  expect([...queued[0].data]).toEqual([1, 2]);
});

test.each([
  ['has stopped reading', ClientState.JOINED],
  ['has not acknowledged its join', ClientState.JOINING],
])('a client that %s is dropped at the limit, however small the messages', (_name, state) => {
  expect(guardedClient(state).takes(MB)).toBe(4);
  expect(guardedClient(state).takes(new Uint8Array(1))).toBe(16_320);
});

test('a client that reads is not, even for one message over the limit', () => {
  const { client, socket, drain } = guardedClient();
  for (let round = 0; round < 3; round += 1) {
    client.raw(new Uint8Array(5 * MB.length));
    client.raw(MB);
    drain();
  }
  expect(socket.terminate).not.toHaveBeenCalled();
});

test('a join that is never acknowledged is ended, even in a quiet game', () => {
  const { socket } = guardedClient(ClientState.JOINING);
  const prompt = guardedClient(ClientState.JOINING);
  prompt.client.state = ClientState.JOINED;
  vi.runAllTimers();
  expect(socket.terminate).toHaveBeenCalled();
  expect(prompt.socket.terminate).not.toHaveBeenCalled();
});

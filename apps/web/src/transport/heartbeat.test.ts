import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { watchFeedHeartbeat, watchHeartbeat } from './heartbeat.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function connection() {
  const listeners = new Map();
  const on = (event, listener) => listeners.set(event, listener);
  return { on, hear: (event, ...args) => listeners.get(event)(...args), gaveUp: vi.fn() };
}

function player() {
  const { on, hear, gaveUp } = connection();
  watchHeartbeat({ onMessage: on, ping() {} }, gaveUp);
  return { gaveUp, load: () => hear('welcome'), hearMore: () => hear('gesture') };
}

function viewer() {
  const { on, hear, gaveUp } = connection();
  const engine = { on, once: on, transport: { close: gaveUp } };
  watchFeedHeartbeat({ io: { engine }, onAny: (listener) => on('any', listener) }, ['snapshot']);
  return { gaveUp, load: () => hear('any', 'snapshot'), hearMore: () => hear('ping') };
}

test.each([player, viewer])(
  'a $name waits long for the game, and then only while something comes',
  (connect) => {
    const { gaveUp, load, hearMore } = connect();
    hearMore();
    vi.advanceTimersByTime(170_000);
    load();
    for (let more = 0; more < 10; more += 1) {
      vi.advanceTimersByTime(5000);
      hearMore();
    }
    expect(gaveUp).not.toHaveBeenCalled();
    vi.advanceTimersByTime(12_000);
    expect(gaveUp).toHaveBeenCalled();
  },
);

test.each([player, viewer])('a $name does not wait for the game for ever', (connect) => {
  const { gaveUp } = connect();
  vi.advanceTimersByTime(185_000);
  expect(gaveUp).toHaveBeenCalled();
});

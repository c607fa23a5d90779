import { afterEach, expect, test, vi } from 'vitest';
import { throttleGestures } from './throttle.ts';

afterEach(() => vi.useRealTimers());

test('the first gesture goes at once, the last goes later, and a ping between them is not lost', () => {
  vi.useFakeTimers();
  const sent = [];
  const gesture = throttleGestures((each) => sent.push(each));
  const at = (x) => ({ x, y: 0 });

  for (const each of [{ cursor: at(1) }, { cursor: at(2), ping: at(2) }, { cursor: at(3) }]) gesture(each);
  expect(sent).toEqual([{ cursor: at(1) }]);
  vi.runAllTimers();
  gesture({});
  expect(sent).toEqual([{ cursor: at(1) }, { cursor: at(3), ping: at(2) }, {}]);
});

import { afterEach, expect, test, vi } from 'vitest';
import { ApiError } from './call.ts';
import { untilAnswered } from './until-answered.ts';

vi.mock('../browser/address.ts', () => ({}));
vi.mock('./release.ts', () => ({}));
afterEach(() => vi.useRealTimers());

const SILENCE = new ApiError(0, 'No answer');

test('a request outlasts an outage, and its game’s move to another server', async () => {
  vi.useFakeTimers();
  const ask = vi
    .fn()
    .mockRejectedValueOnce(SILENCE)
    .mockRejectedValueOnce(new ApiError(503, 'This game is moving'))
    .mockResolvedValue('waiting');
  const answer = untilAnswered(ask);
  await vi.runAllTimersAsync();
  expect(await answer).toBe('waiting');
});

test('it is not made again once refused, or no longer wanted', async () => {
  await expect(untilAnswered(() => Promise.reject(new ApiError(404, 'No such game')))).rejects.toThrow(
    'No such game',
  );
  await expect(untilAnswered(() => Promise.reject(SILENCE), AbortSignal.abort())).rejects.toBe(SILENCE);
});

import { signal } from '@preact/signals';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { followTravel } from './follow-travel.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Whether the pointer is still travelling after a move to each of these pixels, a frame apart. */
function travelsAfter(pixels: number[], finger?: number): boolean {
  const isTravelling = signal(false);
  const travel = followTravel(isTravelling);
  for (const x of pixels) {
    travel({ at: { x: x * 100, y: 0 }, reach: 0, finger }, 0.01);
    vi.advanceTimersByTime(16);
  }
  return isTravelling.value;
}

const TREMBLING = [50, 51, 49, 50, 52, 50, 49, 51, 50];

test('a finger that only trembles is at rest, unlike a mouse', () => {
  expect([travelsAfter(TREMBLING, 16), travelsAfter(TREMBLING)]).toEqual([false, true]);
});

test('a finger that creeps on is travelling', () => {
  expect(travelsAfter([50, 51, 52, 53, 54, 55, 56, 57, 58], 16)).toBe(true);
});

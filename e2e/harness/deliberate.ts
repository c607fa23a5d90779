// The app takes a tap or a key that follows the same one too soon for a slip. These wait just long enough, and only then.
import { setTimeout } from 'node:timers/promises';
import type { Locator, Page } from '@playwright/test';
import { DOUBLE_KEY_MS, DOUBLE_TAP_MS, DOUBLE_TAP_PX } from '../../apps/web/src/ui/double-press.ts';

interface Pixel {
  readonly x: number;
  readonly y: number;
}

/** Timers and the page's clock are both rounded. */
const MARGIN_MS = 20;
/** The others can be repeated at any speed. */
const GUARDED_KEYS = /(^|\+)(Enter|e|h)$/;

const lastTaps = new WeakMap<Page, { at: Pixel; time: number }>();
const lastKeys = new WeakMap<Page, { key: string; time: number }>();

function waitUntil(time: number): Promise<void> {
  return setTimeout(Math.max(0, time + MARGIN_MS - performance.now()));
}

export async function beforeTouch(page: Page, at: Pixel): Promise<void> {
  const last = lastTaps.get(page);
  // Twice as far, since a button may still move before it is tapped.
  if (last && Math.hypot(at.x - last.at.x, at.y - last.at.y) <= 2 * DOUBLE_TAP_PX)
    await waitUntil(last.time + DOUBLE_TAP_MS);
  lastTaps.set(page, { at, time: performance.now() });
}

export function afterTouch(page: Page): void {
  const last = lastTaps.get(page);
  if (last) last.time = performance.now();
}

export async function middleOf(target: Locator): Promise<Pixel> {
  await target.scrollIntoViewIfNeeded();
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tapOn(target: Locator): Promise<void> {
  await beforeTouch(target.page(), await middleOf(target));
  await target.tap();
  afterTouch(target.page());
}

export async function pressKey(page: Page, key: string): Promise<void> {
  const last = lastKeys.get(page);
  if (last?.key === key && GUARDED_KEYS.test(key)) await waitUntil(last.time + DOUBLE_KEY_MS);
  await page.keyboard.press(key);
  lastKeys.set(page, { key, time: performance.now() });
}

// Drags whatever is at a place in a spiral, under Chromium's tracing.
import type { Browser, Page } from '@playwright/test';
import { INCH, type Point, turn } from '@sandtable/geometry';

export const QUARTER_FRAME_MS = 1000 / 60 / 4;
/** Beyond most moves, so that refusals are previewed too. */
const SPIRAL_RADIUS = 10 * INCH;
const SPIRAL_TURNS = 3;

export interface TraceEvent {
  readonly name: string;
  /** Its process and thread. */
  readonly pid: number;
  readonly tid: number;
  /** When it began, in microseconds. */
  readonly ts: number;
  /** Its thread's own time, in microseconds. */
  readonly tdur?: number;
  /** The time that passed, which must do where a platform has no other. */
  readonly dur?: number;
  readonly args?: { readonly data?: { readonly type?: string } };
}

async function spiral(page: Page, from: Point, steps: number, isOnTable: boolean): Promise<void> {
  const { x, y, scale, axis } = await page.locator('.tabletop').evaluate((table: HTMLElement) => {
    const read = (name: string): number => Number.parseFloat(table.style.getPropertyValue(name));
    const { left, top } = table.getBoundingClientRect();
    const axis = { x: read('--cos'), y: read('--sin') };
    return { x: left + read('--left'), y: top + read('--top'), scale: read('--inch'), axis };
  });
  for (let step = 0; step <= steps; step += 1) {
    const [reach, angle] = [(SPIRAL_RADIUS * step) / steps, (2 * Math.PI * SPIRAL_TURNS * step) / steps];
    const at = turn({ x: from.x + reach * Math.cos(angle), y: from.y + reach * Math.sin(angle) }, axis);
    await page.mouse.move(x + (at.x / INCH) * scale, y + (at.y / INCH) * scale);
    if (step === 0 && isOnTable) await page.mouse.down();
  }
  const cursor = await page.locator('.tabletop').evaluate(({ style }) => style.getPropertyValue('--cursor'));
  if (!(isOnTable ? ['grabbing'] : ['pointer', 'not-allowed']).includes(cursor))
    throw new Error(`The pointer had no piece in hand, and its cursor was “${cursor}”`);
}

/** A piece that is not yet on the table follows the pointer with no button down. */
export async function traceOf(
  browser: Browser,
  page: Page,
  from: Point,
  steps: number,
  isOnTable = true,
): Promise<TraceEvent[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await spiral(page, from, steps, isOnTable);
  return JSON.parse(`${await browser.stopTracing()}`).traceEvents;
}

export function millisecondsOf({ tdur = 0, dur = 0 }: TraceEvent): number {
  return (tdur || dur) / 1000;
}

export function isPointerMove({ name, args }: TraceEvent): boolean {
  return name === 'EventDispatch' && args?.data?.type === 'pointermove';
}

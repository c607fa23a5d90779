import { execFileSync } from 'node:child_process';
import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../e2e/harness/chromium.ts';
import { type Child, withChild } from './child.ts';
import { inCheckout } from './paths.ts';

export function buildClient(): void {
  execFileSync(process.execPath, ['scripts/build.js', '--if-needed'], {
    cwd: inCheckout('.'),
    stdio: ['ignore', 2, 2],
  });
}

/** Runs a server with the built client, and Chromium with WebGL, for as long as `use` takes. */
export function withBrowser<T>(
  use: (browser: Browser, url: string, server: Child) => Promise<T>,
): Promise<T> {
  buildClient();
  return withChild('sandtable', async (server) => {
    const browser = await chromium.launch(launchOptions({ webgl: true }));
    try {
      return await use(browser, server.url, server);
    } finally {
      await browser.close();
    }
  });
}

/** For what is counted and not timed, since WebGL in software is slow. */
export const FEW_PIXELS = 0.25;

/** With an empty cache of its own. */
export async function newVisitor(browser: Browser, deviceScaleFactor = 1): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor });
  page.setDefaultTimeout(120_000);
  return page;
}

export async function openTable(page: Page, link: string): Promise<void> {
  await page.goto(link);
  await page.locator('.tabletop canvas').waitFor();
  await page.waitForLoadState('networkidle');
  await page.evaluate(() => document.fonts.ready);
}

/** Resolves with a function that gives the CPU time of the page's own thread during some work, and the next frame. */
export async function threadTimer(page: Page): Promise<(work: () => Promise<unknown>) => Promise<number>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function read(): Promise<number> {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? 0);
  }
  return async (work) => {
    const before = await read();
    await work();
    return (await read()) - before;
  };
}

/** The thread's time for a visit with an empty cache, until `shown` is on the page. */
export async function costOfOpening(page: Page, link: string, shown: string): Promise<number> {
  const costOf = await threadTimer(page);
  return costOf(() => page.goto(link).then(() => page.locator(shown).first().waitFor()));
}

import { execFileSync } from 'node:child_process';
import { type Browser, chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../e2e/harness/chromium.ts';
import { withChild } from './child.ts';
import { inCheckout } from './paths.ts';

export function buildClient(): void {
  execFileSync(process.execPath, ['scripts/build.js', '--if-needed'], {
    cwd: inCheckout('.'),
    stdio: ['ignore', 2, 2],
  });
}

/** Runs a server with the built client, and Chromium with WebGL, for as long as `use` takes. */
export function withBrowser<T>(use: (browser: Browser, url: string) => Promise<T>): Promise<T> {
  buildClient();
  return withChild('sandtable', async ({ url }) => {
    const browser = await chromium.launch(launchOptions({ webgl: true }));
    try {
      return await use(browser, url);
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
  // A seat that has missed moves is shown them first, until any key is pressed.
  const recap = page.locator('.recap');
  if (await recap.isVisible()) await page.keyboard.press('Escape');
  await recap.waitFor({ state: 'detached' });
}

import type { Browser, Page } from '@playwright/test';
import { toYaml } from '@sandtable/systems/files';
import { newVisitor, threadTimer } from '../browser.ts';
import { scenarioWith } from '../samples.ts';
import { type Costs, compare, medianOf, TIMES, type Timing } from './timing.ts';

/** Where a replay is sent, as shares of its length. */
const MOMENTS = [0.9, 0.1, 0.7, 0.3, 0.5];
/** Longer than the editor waits before it checks its text. */
const SETTLE_MS = 1000;

async function replayCosts(page: Page, url: string, record: string): Promise<Costs> {
  // Playwright searches on the page's thread, and by role it takes longer than what is being measured.
  const button = (name: string) => page.locator('button', { hasText: name });
  await page.goto(`${url}/replay`);
  const costOf = await threadTimer(page);
  const opening = await costOf(async () => {
    const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(record) };
    await page.getByLabel('Choose a file').setInputFiles(file);
    await page.locator('.tabletop canvas').waitFor();
  });
  const { length } = JSON.parse(record).revisions;
  const seek = await medianOf(MOMENTS.length, (round) => {
    const revision = Math.round(length * (MOMENTS[round] ?? 0));
    return costOf(async () => {
      await page.locator('[aria-label="Moment"]').fill(`${revision}`);
      await page.locator(`.game[data-revision="${revision}"]`).waitFor();
    });
  });
  const checking = await costOf(async () => {
    await button('The end').click();
    await page.locator('.dice-check summary', { hasText: 'The dice check out' }).waitFor();
  });
  const report = await costOf(async () => {
    await button('Battle report').click();
    await page.locator('dialog .report-units').first().waitFor();
  });
  return {
    'Opening a replay, by the game’s length': opening,
    'A replay’s seek': seek,
    'A replay’s end, with its check of the dice': checking,
    'The battle report': report,
  };
}

async function editorCosts(page: Page, url: string, layouts: number): Promise<Costs> {
  await page.goto(`${url}/workshop`);
  await page.getByRole('button', { name: 'The Depot Job' }).click();
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(toYaml(await scenarioWith(layouts)));
  await page.waitForTimeout(SETTLE_MS);
  const costOf = await threadTimer(page);
  const key = await medianOf(3, () =>
    costOf(() => page.keyboard.type('#').then(() => page.waitForTimeout(SETTLE_MS))),
  );
  return { 'A key in the scenario editor, with 1 and 10 layouts': key };
}

/** What the page's own thread spends on each of the browser's heavier features. */
export async function pages(
  browser: Browser,
  url: string,
  recordAt: (times: number) => string,
): Promise<Timing[]> {
  async function costsAt(times: number): Promise<Costs> {
    const page = await newVisitor(browser);
    const costs = {
      ...(await replayCosts(page, url, recordAt(times))),
      ...(await editorCosts(page, url, times)),
    };
    await page.close();
    return costs;
  }
  return compare(await costsAt(1), await costsAt(TIMES));
}

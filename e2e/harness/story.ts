import { expect, type Locator, type Page } from '@playwright/test';

/** A choice of the step on show, by its id or by its label. */
export function choiceOf(page: Page, choice: string | RegExp): Locator {
  return typeof choice === 'string'
    ? page.locator(`[data-choice="${choice}"]`)
    : page.locator('[data-choice]').filter({ has: page.locator('b', { hasText: choice }) });
}

/** Presses the button that takes the picked choice, or a step's only one, and waits for the next step. */
export async function confirm(page: Page): Promise<void> {
  const button = await page.locator('.step-confirmation [type=submit]').elementHandle();
  await button?.click();
  await button?.waitForElementState('hidden');
}

/** Takes a choice, with the second press if it needs one. */
export async function choose(page: Page, choice: string | RegExp): Promise<void> {
  await expect(choiceOf(page, choice)).toBeEnabled();
  const card = await choiceOf(page, choice).elementHandle();
  const isQuick = (await card?.getAttribute('aria-pressed')) === null;
  await card?.click();
  await (isQuick ? card?.waitForElementState('hidden') : confirm(page));
}

import type { Page } from '@playwright/test';
import { loadRules } from '@sandtable/systems';
import { ProxySeat } from '../harness/proxy-seat.ts';
import { expect, test } from '../harness/test.ts';
import { SMALL_CREWS } from '../systems/skirmish/small-crews.ts';
import { keepTranslating, likeChrome, likeFirefox, rearranging, type Translator } from './translators.ts';

test.use({ forces: SMALL_CREWS });

async function translate(page: Page, translator: Translator): Promise<void> {
  await page.evaluate(`(${keepTranslating})(${translator})`);
}

function wordsOn(page: Page): Promise<string[]> {
  return page.locator('.top-title, .score, .game-bar, .log > li, .result header').allTextContents();
}

test('a translated game says all that an untranslated one does, from its start to its result', async ({
  venue,
  server,
}) => {
  const { seats } = await server.startGame({ scenario: 'cattle-drive' });
  const open = async (translator?: Translator) => {
    const screen = await venue.sit(await venue.visit(seats[0]));
    if (translator) await translate(screen.page, translator);
    return screen;
  };
  const [plain, chrome, firefox, rearranged] = await Promise.all([
    open(),
    open(likeChrome),
    open(likeFirefox),
    open(rearranging),
  ]);
  const letters = (texts: string[]) => texts.map((text) => [...text].sort().join(''));
  const expectTheSame = () =>
    expect(async () => {
      const expected = (await wordsOn(plain.page)).map((text) => text.toUpperCase());
      for (const { page } of [chrome, firefox]) expect(await wordsOn(page)).toEqual(expected);
      expect(letters(await wordsOn(rearranged.page))).toEqual(letters(expected));
    }).toPass({ intervals: [50], timeout: 30_000 });

  const { game } = plain;
  const rules = await loadRules(game.state);
  const players = await Promise.all(seats.map((link) => ProxySeat.open(link)));
  for (let decision = rules.decision(game.state); decision; decision = rules.decision(game.state)) {
    const { stage } = game.state;
    if (decision.moot) await plain.waitsOut(decision);
    else await players[decision.seat]?.gives(game, decision.fallback);
    if (game.state.stage === stage) continue;
    await plain.catchUp();
    await expectTheSame();
  }
  await expect(plain.result).toBeVisible();
  await expectTheSame();
  await Promise.all(players.map((player) => player.close()));

  await test.step('text that is a signal’s, such as what the cursor is on, keeps up too', async () => {
    for (const { page } of [plain, chrome]) for (const _ of [1, 2]) await page.keyboard.press('l');
    const said = (page: Page) => page.locator('[data-says=cursor]');
    await expect(said(plain.page)).not.toBeEmpty();
    await expect(said(chrome.page)).toHaveText((await said(plain.page).innerText()).toUpperCase());
  });
});

test('a rules page is translated, and a link within it leaves the translation alone', async ({ venue }) => {
  const page = await venue.visit('/rules/push');
  const passage = page.locator('.rule .passage').first();
  const english = (await passage.textContent()) ?? '';
  await translate(page, likeChrome);
  await expect(passage).toHaveText(english.toUpperCase());
  const translation = await passage.locator('font').last().elementHandle();
  await page.locator('.rule h3 a').first().click();
  await expect(page.locator('.rule-targeted')).toBeVisible();
  expect(await translation?.evaluate(({ isConnected }) => isConnected)).toBe(true);
});

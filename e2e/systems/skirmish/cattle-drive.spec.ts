import { meetFromFrontPage } from '../../harness/lobby.ts';
import { expectAgreement } from '../../harness/screen.ts';
import { expect, test } from '../../harness/test.ts';
import { SMALL_CREWS } from './small-crews.ts';

test.use({ forces: SMALL_CREWS });

test('Cattle Drive, from the front page to a rematch', async ({ venue, server }) => {
  await server.loadDice(2, 7);
  const { ann, bob, spectator } = await meetFromFrontPage(venue, 'Cattle Drive', ['Herders', 'Raiders']);
  const everyone = [ann, bob, spectator] as const;

  await test.step('Ann wins the Roll Off and takes the west', async () => {
    await expect(ann.prompt).toHaveText('Choose a Setup Area');
    await expect(ann.page).toHaveTitle(/Your move/);
    await expect(bob.prompt).toHaveText('Waiting for Ann');
    await ann.clicks([3, 12]);
    await expect(spectator.log).toContainText('Herders take the west strip');
  });

  await test.step('they place Search Tokens and deploy', async () => {
    await bob.clicks([22.5, 2]);
    await ann.clicks([14, 11]);
    await bob.triesToClick([15, 12]);
    await expect(bob.refusal).toContainText('may not be within 4″ of another');
    await bob.clicks([22, 21]);
    await ann.clicks([15, 21]);
    await bob.presses('Place for me');

    await ann.clicks([5, 12]);
    await ann.clicks([3, 20]);
    await ann.drags('Hand', [5, 14]);
    await ann.presses('Ready');
    await bob.clicks([31, 12]);
    await bob.clicks([31, 2]);
    await bob.presses('Ready');
    await expectAgreement(...everyone);
  });

  await test.step('the others see Ann’s cursor and ruler', async () => {
    await ann.measures([8, 10], [11, 14]);
    for (const { page } of [bob, spectator]) {
      await expect(page.locator('.cursor', { hasText: 'Ann' })).toHaveCSS('--x', '11');
    }
    for (const screen of everyone) await expect(screen.label('5″')).toBeVisible();
  });

  await test.step('Ann Lassos the centre herd', async () => {
    await ann.arms('Lasso');
    await ann.picksUp('centre herd');
    await ann.pointsAt([18.1, 14.9]);
    await expect(ann.forecast).toHaveText('It must go within 45° of straight toward a Setup Area');
    await ann.pointsAt([16, 12]);
    await expect(ann.forecast).toHaveText('Toward the west strip');
    await ann.drops();
    await expect(bob.log).toContainText('Herders Lasso the centre herd 2″ toward the west strip');
  });

  await test.step('Boss goes round a corner while the others watch its ghost, and Ann takes it back', async () => {
    await ann.picksUp('Boss');
    await ann.pointsAt([5, 9]);
    await ann.page.keyboard.press('Space');
    await ann.pointsAt([2, 9]);
    for (const screen of [bob, spectator]) await expect(screen.label('6″')).toBeVisible();
    await ann.drops();
    await expect(bob.log).toContainText('Boss moves 6″');
    await expect(bob.button('Undo')).toBeDisabled();
    await ann.presses('Undo');
    expect(ann.placeOf('Boss')).toEqual([5, 12]);
  });

  await test.step('Boss moves, Hand follows its Movement Orders, and Boss Rummages', async () => {
    await ann.drags('Boss', [12.5, 12]);
    await ann.drags('Hand', [12.5, 14]);
    await expect(bob.log).toContainText(/Hand moves [\d.]+″ under Movement Orders/);
    await server.loadDice(3, 6);
    await ann.selects('Boss');
    await ann.clicks([14, 11]);
    await expect(ann.button('Undo')).toBeDisabled();
    await ann.presses('6 Caps and 3 Parts');
    await expect(ann.prompt).toHaveText('End the Turn, or use Teamwork');
    await ann.presses('End Turn');
  });

  await test.step('Chief may not walk into a shack, and the refusal links to the rule', async () => {
    await bob.picksUp('Chief');
    await bob.pointsAt([25.4, 17.6]);
    await expect(bob.forecast).toContainText(/shack/i);
    await bob.letsGo();
    await expect(bob.refusal).toContainText(/shack/i);
    const opening = bob.page.context().waitForEvent('page');
    await bob.refusal.getByRole('link', { name: 'Read the rule' }).click();
    const rules = await opening;
    await expect(rules.locator('.rule-targeted')).toContainText(/terrain/i);
    await expect(rules.locator('.rule-targeted')).toBeInViewport();
    await rules.close();
    expect(bob.placeOf('Chief')).toEqual([31, 12]);
  });

  await test.step('Chief Hurries, Ann Passes, and Thug’s Rummaging spooks a herd', async () => {
    await bob.drags('Chief', [20, 12]);
    await expect(ann.log).toContainText('Chief hurries');
    await bob.presses('End Turn');
    await ann.confirms('Pass');

    await bob.drags('Thug', [24, 2]);
    await bob.pointsAt([22.5, 2]);
    await expect(bob.forecast).toContainText('this spooks the north herd');
    await server.loadDice(4, 5);
    await bob.clicks([22.5, 2]);
    await bob.presses('Stimpak');
    await expect(ann.log).toContainText('The north herd runs toward Herders');
    expect(bob.placeOf('north herd')).toEqual([15, 3]);
    await bob.presses('End Round');
    await expect(spectator.score).toHaveText('1 : 0');
    await expectAgreement(...everyone);
  });

  await test.step('Boss fires with Hand’s support, having seen the odds', async () => {
    await ann.selects('Boss');
    await ann.pointsAt('Chief');
    await expect(ann.forecast).toContainText('3 dice');
    await ann.arms('Hand supports');
    await ann.pointsAt('Chief');
    await expect(ann.forecast).toContainText('4 dice');
    // Each misses on a 6 or more, so all four miss one time in 16.
    await expect(ann.forecast.getByRole('row', { name: 'Unhurt' })).toContainText('6.3%');
    await server.loadDice(9, 1, 2, 8);
    await ann.clicks('Chief');
  });

  const luckyBreak = 'Boss has 2 Hits. Roll 2 misses again?';

  await test.step('the question of a Lucky Break outlasts a reload', async () => {
    await expect(ann.prompt).toHaveText(luckyBreak);
    await ann.page.reload();
    await expect(ann.prompt).toHaveText(luckyBreak);
  });

  await test.step('and the death of the server', async () => {
    venue.allowError(/ERR_CONNECTION_(REFUSED|RESET)/);
    const notices = everyone.map(({ page }) => page.getByText('The connection was lost'));
    await server.kill();
    for (const notice of notices) await expect(notice).toBeVisible();
    await server.start();
    for (const notice of notices) await expect(notice).toBeHidden();
    await expect(ann.prompt).toHaveText(luckyBreak);

    await server.loadDice(3, 4, 10);
    await ann.presses('Lucky Break');
    await expect(bob.log).toContainText('Chief takes 1 Injury and 1 Harm');
    await ann.presses('End Turn');
    await expectAgreement(...everyone);
  });

  await test.step('Chief is dropped on Boss, stops in contact clear of Hand, and Brawls', async () => {
    await bob.drags('Chief', 'Boss');
    await expect(ann.log).toContainText('Chief engages Boss');
    await server.loadDice(6, 1, 7, 8);
    await bob.clicks('Boss');
    await expect(bob.prompt).toHaveText('Chief has 1 Hit. Roll 3 misses again?');
    await bob.types('e');
    await expect(ann.log).toContainText('Boss takes 1 Harm');
    await bob.presses('End Turn');
  });

  await test.step('they chat, and markup is only text', async () => {
    const line = '<b>Moo</b> <img src=x onerror=alert(1)>';
    await bob.page.getByRole('tab', { name: 'Chat' }).click();
    await bob.page.getByLabel('Message').fill(line);
    await bob.page.keyboard.press('Enter');
    await ann.page.getByRole('tab', { name: /Chat\s*1/ }).click();
    for (const { page } of [ann, bob]) {
      await expect(page.getByRole('region', { name: 'Chat' })).toHaveText(`Bob ${line}`);
      await page.getByRole('tab', { name: 'Log' }).click();
    }
    await spectator.page.getByRole('tab', { name: 'Chat' }).click();
    await expect(spectator.page.getByLabel('Message')).toBeVisible();
    await expect(spectator.page.locator('body')).not.toContainText('Moo');
    await spectator.page.getByRole('tab', { name: 'Log' }).click();
  });

  await test.step('the Rounds run out, and the result shows its working', async () => {
    await ann.confirms('Pass');
    await bob.confirms('End Round');
    await ann.confirms('Pass');
    await server.loadDice(1, 2, 3, 4);
    await bob.confirms('End Round');

    await expect(spectator.result.getByRole('heading', { name: 'Herders win' })).toBeVisible();
    await expect(spectator.score).toHaveText('3 : 0');
    await expect(spectator.result.getByText(/centre herd/i)).toHaveCount(3);
    await expect(spectator.result).toContainText('Story Outcomes');
    await expect(spectator.result).toContainText('Herders gain 10 Caps (1 + 2 + 3 + 4)');
    await expect(spectator.result).toContainText('Herders gain 2 Control');
    await expectAgreement(...everyone);
  });

  await test.step('all three go on to a rematch, in which Bob attacks', async () => {
    await server.loadDice(4, 9);
    await ann.button('Rematch').click();
    await bob.button('Accept the rematch').click();
    await spectator.page.getByRole('link', { name: 'Watch the rematch' }).click();
    await expect(bob.prompt).toHaveText('Choose a Setup Area');
    for (const screen of [ann, spectator]) await expect(screen.prompt).toHaveText('Waiting for Bob');
    for (const { page } of [ann, bob]) await expect(page).toHaveURL(/\/play\/[\w-]+$/);
  });
});

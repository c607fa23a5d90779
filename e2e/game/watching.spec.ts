import type { Page } from '@playwright/test';
import { scenarioCard } from '../harness/lobby.ts';
import { expectAgreement } from '../harness/screen.ts';
import { expect, test } from '../harness/test.ts';
import { placeObjectives } from '../systems/squads/plain.ts';

async function says(page: Page, text: string): Promise<void> {
  await page.getByLabel('Message').fill(text);
  await page.keyboard.press('Enter');
}

test('a public game is found from the front page, wound back while it goes on, and chatted about', async ({
  venue,
  server,
}) => {
  await server.loadDice(1, 6);
  const [ann, bob] = await venue.seatPlayers({ scenario: 'hoarder' });
  const front = await venue.visit('/');
  const live = front.getByRole('region', { name: 'Live now' });

  await test.step('it is unlisted until the host says so', async () => {
    await expect(scenarioCard(front, 'Hoarder')).toBeVisible();
    await expect(live).toBeHidden();
    await ann.arms('Share');
    await ann.page.getByLabel('Show on the front page').click();
    await expect(ann.page.getByLabel('Delay')).toBeDisabled();
    await ann.arms('Close');
    await live.getByRole('link', { name: /Ann 0 : 0 Bob/ }).click();
  });
  const cy = await venue.sit(front);
  const shown = front.locator('.game');

  await test.step('a spectator steps back, stays there, and jumps to live', async () => {
    await ann.presses('Place for me');
    await cy.catchUp();
    await cy.button('Step back').click();
    await expect(shown).toHaveAttribute('data-revision', '1');
    await placeObjectives([ann, bob]);
    await expect(front.getByLabel('Moment', { exact: true })).toHaveAttribute('max', '7');
    await expect(cy.log).not.toContainText('place an objective');
    await front.keyboard.press('ArrowRight');
    await expect(shown).toHaveAttribute('data-revision', '2');
    await cy.button('Jump to live').click();
    await expectAgreement(ann, cy);
  });

  await test.step('their ruler is their own', async () => {
    await cy.measures([2, 20], [5, 24]);
    await expect(cy.label('5″')).toBeVisible();
    await ann.presses('Take the south-west corner');
    await expect(ann.label('5″')).toBeHidden();
  });

  await test.step('the host joins the audience, and mutes them', async () => {
    await front.getByRole('tab', { name: 'Chat' }).click();
    await says(front, '<b>Boo</b>');
    await ann.arms('Share');
    const opened = ann.page.context().waitForEvent('page');
    await ann.page.getByRole('link', { name: /Join the audience/ }).click();
    const gallery = await opened;
    await gallery.getByRole('tab', { name: 'Chat' }).click();
    await expect(gallery.locator('.chat')).toContainText('<b>Boo</b>');
    await expect(front.getByRole('button', { name: 'Mute' })).toBeHidden();
    await gallery.getByRole('button', { name: 'Mute' }).click();
    await expect(front.locator('.chat')).not.toContainText('Boo');
    await says(front, 'Boo again');
    await expect(cy.refusal).toContainText('The host has muted you');
    await ann.page.getByLabel('Viewers may chat').click();
    await expect(front.getByText('The host has turned the viewers’ chat off')).toBeVisible();
  });
});

test('with a delay set in the lobby, the audience waits while the players play', async ({ venue }) => {
  const host = await venue.visit('/');
  await scenarioCard(host, 'Push').getByRole('button', { name: 'Play a friend' }).click();
  await host.getByLabel('Delay').selectOption('5 min');
  const watcher = await venue.visit(await host.getByLabel('Spectators’ link').inputValue());
  await expect(watcher.getByText('Starts here 5 min after play begins')).toBeVisible();

  await host.getByRole('button', { name: 'Show the link' }).click();
  const guest = await venue.visit(await host.getByLabel('Send this invitation').inputValue());
  await guest.getByRole('button', { name: 'Join' }).click();
  for (const page of [host, guest]) await expect(page.locator('.tabletop canvas')).toBeVisible();
  await watcher.reload();
  await expect(watcher.getByText('Open seat')).toBeVisible();

  await guest.getByRole('button', { name: 'Menu' }).click();
  for (let asked = 0; asked < 2; asked += 1) await guest.getByRole('button', { name: 'Concede' }).click();
  await guest.getByRole('link', { name: 'Replay' }).click();
  await expect(guest.getByRole('navigation', { name: 'Timeline' })).toBeVisible();
});

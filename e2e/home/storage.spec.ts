import type { Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { press, scenarioCard } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import type { Venue } from '../harness/venue.ts';

/** As a browser does when it is set to block a site's data. */
function blockStorage(): void {
  for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException('Access is denied for this document.', 'SecurityError');
      },
    });
  }
}

function fillStorage(): void {
  for (let size = 2 ** 23, count = 0; size >= 1; ) {
    try {
      localStorage.setItem(String(count), 'x'.repeat(size));
      count += 1;
    } catch {
      size /= 2;
    }
  }
}

async function blockedPage(venue: Venue): Promise<Page> {
  const page = await venue.newPage();
  await page.addInitScript(blockStorage);
  // That blocks its cookies too, so it never has a player.
  await page.route('/api/whoami', (route) => route.fulfill({ json: { player: null } }));
  return page;
}

async function fullPage(venue: Venue): Promise<Page> {
  const page = await venue.visit('/replay');
  await page.evaluate(fillStorage);
  return page;
}

function warningOn(page: Page) {
  return page.getByRole('alert').filter({ hasText: 'This browser cannot keep' });
}

test('with storage blocked or full, people host, join, reload and watch, and are told to save a seat that nothing keeps', async ({
  venue,
}) => {
  const host = await blockedPage(venue);
  await host.goto('/');
  await scenarioCard(host, 'Trapped').getByRole('button', { name: 'Play a friend' }).click();
  await expect(warningOn(host)).toContainText('cannot keep your seat. It blocks this site’s storage');
  await expectNoBarriers(host);
  await warningOn(host).getByRole('button', { name: 'Show the link' }).click();
  const seatLink = await host.getByLabel('Your seat link').inputValue();
  await press(host, 'I have saved it');
  await host.reload();
  await press(host, 'Show the link');
  expect(host.url()).not.toContain('#');

  const guest = await fullPage(venue);
  await guest.goto(await host.getByLabel('Send this invitation').inputValue());
  await press(guest, 'Join');
  await expect(guest).toHaveURL(/play/);
  await guest.reload();
  await expect(warningOn(guest)).toContainText('cannot keep anything new. Its storage for this site is full');
  await press(guest, 'OK');
  await (await venue.sit(guest)).presses('Place for me');
  await (await venue.sit(host)).presses('Place for me');

  await test.step('the server lists the seat of a browser with cookies, and Back returns to the other’s', async () => {
    await guest.getByRole('link', { name: 'Trapped!', exact: true }).click();
    await expect(guest.getByRole('region', { name: 'Your games' })).toContainText('Trapped');
    await host.getByRole('link', { name: 'Trapped!', exact: true }).click();
    await expect(scenarioCard(host, 'Trapped')).toBeVisible();
    await host.goBack();
    await expect((await venue.sit(host)).prompt).toContainText('Waiting for');
  });

  await test.step('a spectator is told nothing, and the saved link holds the seat', async () => {
    const other = await blockedPage(venue);
    await other.goto(host.url().replace('play', 'watch'));
    await venue.sit(other);
    await expect(warningOn(other)).toHaveCount(0);
    await other.goto(seatLink);
    await expect(other.locator('.score-side[data-seat="0"]')).toContainText('You');
  });
});

test('corrupt values cost neither the seat nor the table', async ({ venue, server }) => {
  const { seats, id } = await server.startGame({ scenario: 'trapped' });
  const page = await venue.visit('/replay');
  await page.evaluate(
    ([game, secret]) => {
      localStorage.setItem(`sandtable.game.${game}`, `{"secrets":["${secret}"],"pled`);
      for (const key of ['sound', 'motion', 'tips', 'pictures', `host.${game}`, `steward.${game}.1`])
        localStorage.setItem(`sandtable.${key}`, '{');
      for (const key of ['learnt.skirmish', `silenced.${game}.1`])
        localStorage.setItem(`sandtable.${key}`, '7');
    },
    [id, new URL(seats[1]).hash.slice(1)],
  );
  await page.goto('/');
  await page.getByRole('region', { name: 'Your games' }).getByRole('link', { name: 'Trapped!' }).click();
  await (await venue.sit(page)).presses('Place for me');
});

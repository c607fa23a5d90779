import type { Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { expect, test } from '../harness/test.ts';

function listIn(page: Page, name: string) {
  return page.getByRole('region', { name, exact: true });
}

test.use({ trueDice: true });

test('a seat from an older version follows its player, through cleared storage and to a second device', async ({
  venue,
  server,
}) => {
  venue.allowError(/status of 403.*\/connect/);
  const { id, seats } = await server.startGame({ scenario: 'trapped' });
  const laptop = await venue.visit('/replay');
  const stored = JSON.stringify({ secrets: [new URL(seats[1]).hash.slice(1)], time: 1 });
  await laptop.evaluate(([key, value]) => localStorage.setItem(key, value), [
    `sandtable.game.${id}`,
    stored,
  ] as const);
  await laptop.goto('/');
  await expect(listIn(laptop, 'Your games')).toContainText('Your move');

  await laptop.evaluate(() => localStorage.clear());
  await laptop.reload();
  await listIn(laptop, 'Your games').getByRole('link', { name: 'Trapped!' }).click();
  await venue.sit(laptop);

  const phone = await venue.newPage();
  const asPage = { headers: { origin: server.url } };
  const { link } = await (await laptop.request.post('/api/me/device-link', asPage)).json();
  await phone.request.post('/api/links/use', { data: { secret: new URL(link).hash.slice(1) }, ...asPage });
  await phone.goto(`/play/${id}`);
  const bob = await venue.sit(phone);
  const devices: { id: string; isThis: boolean }[] = await (
    await phone.request.get('/api/me/devices')
  ).json();
  await phone.request.post(`/api/me/devices/${devices.find(({ isThis }) => !isThis)?.id}/remove`);
  await expect(laptop.getByRole('heading', { name: 'Not your seat' })).toBeVisible();

  await bob.presses('Place for me');
  await bob.arms('Menu');
  await bob.confirms('Concede');
  await expect(phone.locator('.dice-check')).toContainText(/The dice check out.*cannot tell/);
  await phone.goto('/games');
  await expect(listIn(phone, 'Finished').getByRole('link', { name: 'You lost' })).toHaveAttribute(
    'href',
    /replay/,
  );
  await expect(phone.getByRole('main')).toContainText('0 won 1 lost 0 drawn');
  await expectNoBarriers(phone);
});

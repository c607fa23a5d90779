import { expect, test } from '../harness/test.ts';

test('a game that does not exist says so, to players and spectators', async ({ venue }) => {
  venue.allowError(/status of 404.*\/api\/games\/nothing/);
  const page = await venue.newPage();
  for (const path of ['/play/nothing#secret', '/join/nothing#invitation', '/watch/nothing']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'No such game' })).toBeVisible();
  }
});

test('someone who comes too late for the seat may watch', async ({ venue, server }) => {
  const { invite, id } = await server.startGame({ scenario: 'trapped' });
  const page = await venue.visit(`/play/${id}`);
  await expect(page.getByRole('heading', { name: 'Not your seat' })).toBeVisible();
  await page.goto(invite);
  await expect(page.getByRole('heading', { name: 'The seat is taken' })).toBeVisible();
  await page.getByRole('link', { name: 'Watch the game' }).click();
  const spectator = await venue.sit(page);
  await expect(spectator.prompt).toContainText('Waiting for Bob');
});

test('an unknown address is a page that leads home', async ({ venue }) => {
  venue.allowError(/status of 404.*\/no\/such\/page/);
  const page = await venue.newPage();
  expect((await page.goto('/no/such/page'))?.status()).toBe(404);
  await expect(page.getByText('There is no page at this address')).toBeVisible();
  await page.getByRole('link', { name: 'Front page' }).click();
  await expect(page.getByRole('button', { name: 'Play a friend' }).first()).toBeVisible();
});

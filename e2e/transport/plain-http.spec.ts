import { INSECURE_HOST } from '../harness/chromium.ts';
import { scenarioCard } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';

test('copying the invitation and playing both work over plain http', async ({ venue, server }) => {
  const origin = server.url.replace('127.0.0.1', INSECURE_HOST);
  const host = await venue.newPage();
  const headers = (await host.goto(origin))?.headers();
  expect(headers?.['content-security-policy']).toContain("default-src 'self'");
  expect(await host.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([false, false]);

  await scenarioCard(host, 'Trapped!').getByRole('button', { name: 'Play a friend' }).click();
  await host.locator('.invitation').getByRole('button', { name: 'Copy' }).click();

  // Such a page cannot read the clipboard, so the guest pastes it into a blank one.
  const guest = await venue.newPage();
  await guest.setContent('<input>');
  await guest.getByRole('textbox').press('ControlOrMeta+v');
  await expect(guest.getByRole('textbox')).toHaveValue(new RegExp(`^${origin}/join/[\\w-]+#[\\w-]+$`));
  await guest.goto(await guest.getByRole('textbox').inputValue());
  await guest.getByRole('button', { name: 'Join' }).click();

  const [ann, bob] = await Promise.all([venue.sit(host), venue.sit(guest)]);
  await bob.clicks([12, 15]);
  await ann.clicks([24, 9]);
  const spectator = await venue.sit(await venue.visit(host.url().replace('/play/', '/watch/')));
  await expect(spectator.log.getByText('place a Search Token')).toHaveCount(2);
});

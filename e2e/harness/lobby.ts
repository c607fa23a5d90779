import { expect, type Page } from '@playwright/test';
import type { Player } from './player.ts';
import type { Venue } from './venue.ts';

export function scenarioCard(frontPage: Page, scenario: string) {
  return frontPage.getByRole('listitem', { name: scenario });
}

/** A program pauses between its steps so that people can follow them. This sets how long, for games begun here. */
export async function setPace(frontPage: Page, paceMs: number): Promise<void> {
  await frontPage.route('**/api/games', (route) =>
    route.continue(
      route.request().method() === 'POST' ? { postData: { ...route.request().postDataJSON(), paceMs } } : {},
    ),
  );
}

async function introduce(page: Page, name: string, force: string): Promise<void> {
  await page.getByLabel('Your name').fill(name);
  const choice = page.getByRole('radio', { name: force });
  await choice.click();
  await expect(choice).toBeChecked();
}

/** Ann invites Bob from the front page, and a spectator is there before he joins. */
export async function meetFromFrontPage(
  venue: Venue,
  scenario: string,
  forces: readonly [host: string, guest: string],
): Promise<{ ann: Player; bob: Player; spectator: Player }> {
  const host = await venue.visit('/');
  await scenarioCard(host, scenario).getByRole('button', { name: 'Play a friend' }).click();
  await introduce(host, 'Ann', forces[0]);
  await host.getByRole('button', { name: 'Show the link' }).click();
  const invitation = await host.getByLabel('Send this invitation').inputValue();

  const watcher = await venue.visit(await host.getByLabel('Spectators’ link').inputValue());
  await expect(watcher.getByRole('main')).toContainText('Ann');
  await expect(watcher.getByRole('main')).toContainText(forces[0]);

  const guest = await venue.visit(invitation);
  await expect(guest.getByText('Ann invites you to play')).toBeVisible();
  await introduce(guest, 'Bob', forces[1]);
  await guest.getByRole('button', { name: 'Join' }).click();

  const [ann, bob, spectator] = await Promise.all([venue.sit(host), venue.sit(guest), venue.sit(watcher)]);
  return { ann, bob, spectator };
}

/** Ann starts a solo game from the front page, and shares it with a spectator. */
export async function playSoloFromFrontPage(
  venue: Venue,
  scenario: string,
  forces: readonly [own: string, rival: string],
  paceMs: number,
): Promise<{ ann: Player; spectator: Player }> {
  const page = await venue.visit('/');
  await setPace(page, paceMs);
  await scenarioCard(page, scenario).getByRole('button', { name: 'Play solo' }).click();
  await page.getByRole('radio', { name: forces[0] }).check();
  await page.getByLabel('The opposing force').selectOption({ label: forces[1] });
  await page.getByRole('button', { name: 'Start the game' }).click();
  const ann = await venue.sit(page);

  await ann.arms('Share');
  const link = await page.getByLabel('For spectators').inputValue();
  await ann.arms('Close');
  return { ann, spectator: await venue.sit(await venue.visit(link)) };
}

/** On a page that has no table. */
export function press(page: Page, name: string): Promise<void> {
  return page.getByRole('button', { name, exact: true }).click();
}

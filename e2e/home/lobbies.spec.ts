import { press, scenarioCard } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { createGame } from '../overlay/sources.ts';

test('a lobby outlasts an outage, has its invitation withdrawn, and is removed from the front page', async ({
  venue,
  server,
}) => {
  venue.allowError(/ERR_FAILED|status of 404.*\/api\/games/);
  const { id, links } = await createGame(server, { scenario: 'trapped', name: 'Ann' });
  const host = await venue.visit(links.seat ?? '');
  const guest = await venue.newPage();
  const heading = guest.getByRole('heading', { level: 1 });

  await test.step('a page that failed in an outage loads by itself', async () => {
    await guest.route('/api/**', (route) => route.abort());
    await guest.goto(links.invite ?? '');
    await expect(heading).toHaveText('That did not load');
    await guest.unrouteAll();
    await expect(guest.getByRole('button', { name: 'Join' })).toBeVisible();
  });

  await test.step('a withdrawn invitation says so, with nothing pressed', async () => {
    await press(host, 'New link');
    await expect(heading).toHaveText('This invitation is withdrawn');
    await guest.reload();
    await expect(heading).toHaveText('This invitation is withdrawn');
  });

  await host.goto('/');
  const own = host.getByRole('region', { name: 'Your games' });
  const card = scenarioCard(host, 'Cattle Drive');

  await test.step('a game that goes live moves nothing under the pointer', async () => {
    await expect(own.getByRole('link', { name: 'Trapped!' })).toBeInViewport();
    await card.getByRole('img').hover();
    const before = await card.boundingBox();
    await createGame(server, {
      scenario: 'trapped',
      seats: ['random', 'random'],
      paceMs: 60_000,
      public: true,
    });
    await expect(host.getByRole('button', { name: 'Show all (1)' })).toBeVisible();
    expect(await card.boundingBox()).toEqual(before);
    await host.mouse.move(0, 0);
    await expect(host.getByRole('region', { name: 'Live now' }).getByRole('link')).toBeVisible();
  });

  await test.step('a double click removes nothing, and a confirmation does', async () => {
    await guest.goto(`/watch/${id}`);
    await expect(heading).toHaveText('Trapped!');
    await own.getByRole('button', { name: 'Remove the lobby' }).dblclick();
    await expect(host.getByRole('button', { name: 'Keep it' })).toBeFocused();
    await press(host, 'Remove it');
    await expect(own).toBeHidden();
    await expect(heading).toHaveText('This lobby has been removed');
  });
});

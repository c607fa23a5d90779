import { createECDH } from 'node:crypto';
import type { Page } from '@playwright/test';
import { expectNoBarriers } from '../harness/axe.ts';
import { INSECURE_HOST } from '../harness/chromium.ts';
import { expect, test } from '../harness/test.ts';

const RECAP = { name: 'Since you last looked' };

function shownNotices(page: Page) {
  return page.evaluate(async () => {
    const notices = await (await navigator.serviceWorker.ready).getNotifications();
    return notices.map(({ title, body, tag }) => ({ title, body, game: tag }));
  });
}

test('a player moves and leaves, and the other gets a notice and is shown what they missed, once', async ({
  venue,
  server,
}) => {
  await server.loadDice(1, 6);
  // The seats are a script's, so that the server has nobody to post to.
  const { id, seats } = await server.startGame({
    scenario: 'hoarder',
    forces: ['survey-marines', 'glass-choir'],
    clockDays: 3,
  });
  const ann = await venue.sit(await venue.visit(seats[0].replace('127.0.0.1', INSECURE_HOST)));
  await expect(ann.page.getByRole('timer')).toHaveText(['3d 0h']);
  await ann.presses('Place for me');
  await expect(ann.page.getByRole('region', { name: 'Notices' })).toContainText('only over https');

  const page = await venue.visit('/');
  const context = page.context();
  await context.grantPermissions(['notifications']);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send('Page.getAppManifest')).errors).toEqual([]);
  const registered = new Promise<string>((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [own] }) => own && resolve(own.registrationId),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('service-worker.js');
    await navigator.serviceWorker.ready;
  });
  const notice = { title: 'Your move', body: 'Hoarder against <b>Ann</b>.', game: id };
  const message = { origin: server.url, registrationId: await registered, data: JSON.stringify(notice) };
  // Chromium drops a notice from its list if it is asked while that is still being shown.
  await expect(async () => {
    await devtools.send('ServiceWorker.deliverPushMessage', message);
    await page.waitForTimeout(200);
    expect(await shownNotices(page)).toEqual([notice]);
  }).toPass();

  // No test can press a notice, and only a real press may open a window.
  const opened = await context.serviceWorkers()[0]?.evaluate(`new Promise((resolve) => {
    clients.openWindow = resolve;
    const notification = { tag: '${id}', close() {} };
    dispatchEvent(Object.assign(new Event('notificationclick'), { notification, waitUntil() {} }));
  })`);
  expect(opened).toBe(`${server.url}/play/${id}`);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(seats[1]);
  await page.locator('.game[data-past]').waitFor();
  await expect(page.getByRole('region', RECAP)).toBeHidden();
  await expect(page.locator('.game')).toHaveAttribute('data-revision', '2');
  await expect.poll(() => shownNotices(page)).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  const bob = await venue.sit(page);
  await expect(page.getByRole('region', RECAP)).toBeHidden();
  await ann.page.goto('about:blank');
  await bob.presses('Place for me');
  await ann.page.goBack();
  await expect(ann.page.getByRole('region', RECAP)).toContainText('Glass Choir');
  await expectNoBarriers(ann.page);
});

test('a device turns its notices on and off', async ({ venue }) => {
  const page = await venue.newPage();
  await page.context().grantPermissions(['notifications']);
  // The browser's push service is out of reach. This player has no game, so the server never posts to the endpoint.
  const keys = { p256dh: createECDH('prime256v1').generateKeys('base64url'), auth: 'A'.repeat(22) };
  await page.addInitScript(
    (json) => {
      const subscription = { ...json, toJSON: () => json, unsubscribe: async () => true };
      const give = async () => subscription;
      Object.assign(PushManager.prototype, { subscribe: give, getSubscription: give });
    },
    { endpoint: 'https://fcm.googleapis.com/none', keys },
  );
  await page.goto('/');
  await page.evaluate(() => fetch('api/me', { method: 'POST', body: '{}' }).then(({ ok }) => ok));
  await page.goto('/me');
  const notify = page.getByLabel('Notify this device');
  const endpoint = async () => (await (await page.request.get('/api/notices')).json()).endpoint;
  await notify.check();
  await expect.poll(endpoint).toBe('https://fcm.googleapis.com/none');
  await page.reload();
  await expect(notify).toBeChecked();
  await notify.uncheck();
  await expect.poll(endpoint).toBeNull();
});

import type { Page } from '@playwright/test';
import { expect, test } from '../harness/test.ts';
import type { Venue } from '../harness/venue.ts';
import { forces, setUp } from '../systems/skirmish/opening.ts';
import { newSource, tuneIn, viewOf } from './sources.ts';

/** From the page of links, in a browser of their own: the link of a caster's overlay, and of their desk. */
async function signUp(venue: Venue, id: string): Promise<{ overlay: string; desk: string }> {
  const page = await venue.visit(`/stream/${id}`);
  await page.getByRole('radio', { name: 'Follow a caster' }).check();
  await page.getByRole('button', { name: 'Show the link' }).click();
  await expect(page.frameLocator('[title="Preview: Broadcast"]').getByLabel('Score')).toContainText('Ann');
  const overlay = await page.getByLabel('Table link').inputValue();
  const desk = await page.getByLabel('The desk, for another device').inputValue();
  await page.close();
  return { overlay, desk };
}

async function distanceBetween(first: Page, second: Page): Promise<number> {
  const [a, b] = await Promise.all([viewOf(first), viewOf(second)]);
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** How many animation frames a page asks for while sixty go by. */
function framesRequested(page: Page): Promise<number> {
  return page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let count = 0;
    window.requestAnimationFrame = (callback) => {
      count += 1;
      return request(callback);
    };
    for (let frame = 0; frame < 60; frame += 1) await new Promise(request);
    window.requestAnimationFrame = request;
    return count;
  });
}

test('a caster’s view, drawings and moment reach their overlay, and not another’s', async ({
  venue,
  server,
}) => {
  const { id, seats } = await server.startGame({ scenario: 'trapped' });
  const bob = await venue.sit(await venue.visit(seats[1]));
  await bob.clicks([12, 15]);
  await bob.page.close();
  const links = await signUp(venue, id);
  expect(links.overlay).not.toContain(new URL(links.desk).hash.slice(1));
  const own = await tuneIn(await newSource(venue), links.overlay);
  const other = await tuneIn(await newSource(venue), links.overlay.replace(/caster=\w+/, 'caster=another'));
  const caster = await venue.sit(await venue.visit(links.desk));
  const { page } = caster;
  expect(page.url()).not.toContain('#');

  await test.step('a zoom and a pan', async () => {
    const whole = await viewOf(page);
    await caster.pointsAt([20, 10]);
    for (let turn = 0; turn < 8; turn += 1) await page.mouse.wheel(0, -120);
    await expect.poll(async () => (await viewOf(page)).width).toBeLessThan(whole.width / 2);
    await page.mouse.down();
    await page.mouse.move(300, 300, { steps: 5 });
    await page.mouse.up();
    await expect.poll(() => distanceBetween(page, own)).toBeLessThan(0.1);
    expect(await distanceBetween(page, other)).toBeGreaterThan(1);
  });

  const [arrows, rings] = [own.locator('.drawings-ink path'), own.locator('.drawings-ink circle')];
  await test.step('an arrow and a ring, which do not pan', async () => {
    const before = await viewOf(page);
    await caster.arms('Arrow');
    await caster.dragsBetween([20, 10], [23, 12]);
    await caster.arms('Ring');
    await caster.dragsBetween([23, 12], [25, 12]);
    await expect(rings).toBeVisible();
    await expect(arrows).toHaveAttribute(
      'd',
      (await page.locator('.drawings-ink path').getAttribute('d')) ?? '',
    );
    await expect(other.locator('.drawings-ink > *')).toHaveCount(0);
    expect(await viewOf(page)).toEqual(before);
    await caster.arms('Undo');
    await expect(rings).toHaveCount(0);
  });

  await test.step('a turn of the table, with the arrow on it', async () => {
    const slope = async (each: Page) => {
      const { width = 0, height = 1 } = (await each.locator('.drawings-ink path').boundingBox()) ?? {};
      return Math.sign(width - height);
    };
    const before = await slope(own);
    await page.keyboard.press('w');
    await expect.poll(() => slope(own)).toBe(-before);
    expect(await slope(page)).toBe(-before);
    await expect.poll(() => distanceBetween(page, own)).toBeLessThan(0.1);
  });

  await test.step('a step back', async () => {
    await caster.arms('Step back');
    await expect(own.locator('.overlay')).toHaveAttribute('data-revision', '1');
    await expect(other.locator('.overlay')).toHaveAttribute('data-revision', '2');
  });

  await test.step('a second desk takes the air, and the first takes it back', async () => {
    const status = page.locator('.desk').getByRole('status');
    await expect(status).toHaveText('On air: your replay, 1 drawing');
    const second = await venue.visit(links.desk);
    await expect(status).toHaveText('Off air: another desk has it');
    await expect(arrows).toHaveCount(0);
    await caster.button('Take over').click();
    await expect(second.getByText('Off air: another desk has it')).toBeVisible();
    await expect(arrows).toBeVisible();
    await second.close();
  });

  await test.step('all of it again after a restart, to an overlay that is new', async () => {
    venue.allowError(/WebSocket connection|ERR_CONNECTION/);
    await server.kill();
    await expect(page.getByText('Off air')).toBeVisible();
    await own.goto('about:blank');
    await server.start();
    await expect(page.getByText('Off air: no overlay follows you')).toBeVisible();
    await tuneIn(own, links.overlay);
    await expect(arrows).toBeVisible();
    await expect(own.locator('.overlay')).toHaveAttribute('data-revision', '1');
  });

  await page.close();
  await expect(arrows).toHaveCount(0);
  await expect(own.locator('.overlay')).toHaveAttribute('data-revision', '2');
});

test('the camera closes in on a move on a turned table, acts it out in an old browser, and comes to rest', async ({
  venue,
  server,
}) => {
  await server.loadDice(2, 7);
  const players = await venue.seatPlayers({ scenario: 'cattle-drive', forces });
  const [ann] = players;
  await ann.presses('Take the west strip');
  await setUp(players, 0);
  const page = await newSource(venue);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await tuneIn(page, `${ann.page.url().replace('/play/', '/overlay/')}?layout=table&camera=action&turn=90`);
  await expect(page.locator('.tabletop')).toHaveCSS('--sin', '1');
  const whole = await viewOf(page);

  const [x, y] = ann.placeOf('Trail Boss');
  await ann.drags('Trail Boss', [x + 3, y]);
  await expect.poll(async () => (await viewOf(page)).width).toBeLessThan(whole.width / 2);
  expect((await viewOf(page)).x).toBeLessThan(whole.x - 5);
  await expect.poll(() => framesRequested(page)).toBe(0);
});

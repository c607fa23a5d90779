import { degrees, inches } from '@sandtable/geometry';
import { press, scenarioCard } from '../harness/lobby.ts';
import { expect, test } from '../harness/test.ts';
import { addPhoto, magentaIn } from './pictures.ts';
import { drag } from './steps.ts';

test('a host rolls a table, edits one, saves it, and plays on it', async ({ venue }) => {
  const host = await venue.visit('/');
  await scenarioCard(host, 'Cattle Drive').getByRole('button', { name: 'Play a friend' }).click();
  await press(host, 'Roll a random table');
  await expect(host.getByRole('radio', { name: 'Random table' })).toBeChecked();

  await press(host, 'Edit the table');
  const editor = host.getByRole('dialog');
  const verdict = editor.getByRole('status').first();
  await press(host, 'Clear');
  await press(host, 'Add scrub');
  await press(host, 'Remove');
  await press(host, 'Add shack');
  await editor.getByLabel('Across').fill('10');
  await editor.getByLabel('Down').fill('12');

  await drag(host, [10, 12], [5, 12]);
  await expect(verdict).toContainText('The shack stands on the west strip.');
  await expect(host.getByRole('button', { name: 'Use this table' })).toBeDisabled();
  await press(host, 'Undo');
  await drag(host, [10, 12], [12, 7]);
  await drag(host, [14, 8.5], [15, 8]);
  await drag(host, [12, 4.8], [20, 7]);
  await addPhoto(editor, 'Add a battle mat');
  await expect(editor.getByRole('button', { name: 'No mat' })).toBeVisible();
  await editor.getByLabel('Name').fill('Pink Flats');

  await host.keyboard.press('Escape');
  await press(host, 'Edit the table');
  await press(host, 'Save');
  await expect(editor).toContainText('Saved.');
  await press(host, 'Use this table');
  await expect(host.getByRole('radio', { name: 'Pink Flats' })).toBeChecked();

  await host.getByLabel('Show on the front page').click();
  await press(host, 'Show the link');
  const guest = await venue.visit(await host.getByLabel('Send this invitation').inputValue());
  await expect.poll(() => magentaIn(guest.getByRole('img', { name: 'Map of' }))).toBeGreaterThan(10_000);
  await press(guest, 'Join');
  const bob = await venue.sit(guest);

  const size = { width: inches(6), depth: inches(2) };
  expect(bob.game.state.table.terrain).toMatchObject([
    { look: 'shack', shape: { ...size, centre: { x: inches(12), y: inches(7) }, angle: degrees(90) } },
    { look: 'shack', shape: { ...size, centre: { x: inches(24), y: inches(17) }, angle: degrees(270) } },
  ]);
  await expect.poll(() => magentaIn(bob.canvas)).toBeGreaterThan(10_000);

  await test.step('an overlay shows the mat only if it is asked to', async () => {
    const overlay = guest.url().replace('/play/', '/overlay/');
    const asked = await venue.visit(`${overlay}?layout=table&pictures=on`);
    await expect.poll(() => magentaIn(asked.locator('canvas'))).toBeGreaterThan(10_000);
    await asked.goto(`${overlay}?layout=table`, { waitUntil: 'networkidle' });
    expect(await magentaIn(asked.locator('canvas'))).toBe(0);
  });

  await test.step('the front page fetches no picture, and offers the table again', async () => {
    const fetched: string[] = [];
    await host.goto('about:blank');
    host.on('request', (request) => fetched.push(request.url()));
    await host.goto('/');
    await expect(host.getByRole('region', { name: 'Live now' }).getByRole('img')).toBeVisible();
    await scenarioCard(host, 'Cattle Drive').getByRole('button', { name: 'Play the bot' }).click();
    await expect(host.getByRole('radio', { name: 'Pink Flats' })).toBeVisible();
    expect(fetched.filter((url) => /games.*pictures/.test(url))).toEqual([]);
  });
});

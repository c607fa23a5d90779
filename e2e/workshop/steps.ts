import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';
import { press, scenarioCard } from '../harness/lobby.ts';
import type { Player } from '../harness/player.ts';
import type { Venue } from '../harness/venue.ts';

export const yaml = (text: string) => ({
  name: 'crew.yaml',
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

export async function exportFrom(place: Page | Locator): Promise<string> {
  const page = 'page' in place ? place.page() : place;
  const button = place.getByRole('button', { name: 'Export' });
  const [download] = await Promise.all([page.waitForEvent('download'), button.click()]);
  return readFile(await download.path(), 'utf8');
}

export async function concede(player: Player): Promise<void> {
  await player.arms('Menu');
  await player.arms('Concede');
  await player.presses('Concede');
}

/** Leaves the page in the builder. */
export async function buildCrew(page: Page, start: string): Promise<void> {
  await page.goto('/workshop');
  await press(page, start);
  await expect(page.getByRole('status')).toContainText('ready to play');
}

/** Puts a crew straight into the library, under the key `kept`. */
export async function keepCrew(page: Page, draft: object): Promise<void> {
  await buildCrew(page, 'Dust Drovers');
  const headers = { origin: new URL(page.url()).origin };
  const data = { contents: { format: 1, system: 'skirmish', draft } };
  await expect(await page.request.put('/api/me/library/force/kept', { headers, data })).toBeOK();
}

export async function setUp(page: Page, how: 'Play a friend' | 'Play the bot'): Promise<void> {
  await page.goto('/');
  await scenarioCard(page, 'Cattle Drive').getByRole('button', { name: how }).click();
  await expect(page.getByRole('button', { name: 'Edit the table' })).toBeVisible();
}

/** Between two places on the editor's plan of a 36″ table, without letting go. */
export async function hold(page: Page, from: readonly number[], to: readonly number[]): Promise<void> {
  const { x = 0, y = 0, width = 0 } = (await page.locator('.plan').boundingBox()) ?? {};
  const pixel = ([across = 0, down = 0]: readonly number[]) =>
    [x + (across * width) / 36, y + (down * width) / 36] as const;
  await page.mouse.move(...pixel(from));
  await page.mouse.down();
  await page.mouse.move(...pixel(to), { steps: 3 });
}

export async function drag(page: Page, from: readonly number[], to: readonly number[]): Promise<void> {
  await hold(page, from, to);
  await page.mouse.up();
}

/** Opens the editor, and leaves one shack on the table, selected. */
export async function layShack(page: Page, name: string, across: number): Promise<Locator> {
  const editor = page.getByRole('dialog', { name: 'Edit the table' });
  await press(page, 'Edit the table');
  await press(page, 'Clear');
  await press(page, 'Add shack');
  await editor.getByLabel('Across').fill(String(across));
  await editor.getByLabel('Down').fill('12');
  await editor.getByLabel('Name').fill(name);
  return editor;
}

/** Puts values straight into one of the databases of 0.1.0's library. */
export function plant(page: Page, database: string, items: Record<string, unknown>): Promise<void> {
  return page.evaluate(
    ([name, entries]) =>
      new Promise<void>((resolve) => {
        const request = indexedDB.open(`sandtable-${name}`);
        request.onupgradeneeded = () => request.result.createObjectStore('saved');
        request.onsuccess = () => {
          const transaction = request.result.transaction('saved', 'readwrite');
          for (const [key, value] of entries) transaction.objectStore('saved').put(value, key);
          transaction.oncomplete = () => resolve();
        };
      }),
    [database, Object.entries(items)] as const,
  );
}

/** The keys of all that is left in the databases of 0.1.0's library. */
export function oldKeys(page: Page): Promise<IDBValidKey[]> {
  return page.evaluate(async () => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const keys = [];
    for (const { name = '' } of await indexedDB.databases()) {
      if (!/^sandtable-.*s$/.test(name)) continue;
      const database = await result(indexedDB.open(name));
      keys.push(...(await result(database.transaction('saved').objectStore('saved').getAllKeys())));
      database.close();
    }
    return keys;
  });
}

/** Another browser of the same player's. */
export async function secondDevice(venue: Venue, page: Page): Promise<Page> {
  const device = await venue.newPage();
  const headers = { origin: new URL(page.url()).origin };
  const { link } = await (await page.request.post('/api/me/device-link', { headers, data: {} })).json();
  await device.request.post('/api/links/use', { headers, data: { secret: new URL(link).hash.slice(1) } });
  return device;
}

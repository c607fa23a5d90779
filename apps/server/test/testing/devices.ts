import { expect } from 'vitest';
import { crew, keysIn, save } from './library.ts';
import { secretIn } from './venue.ts';
import { Visitor } from './visitor.ts';

export async function linkSecret(visitor: Visitor, kind: 'device' | 'recovery'): Promise<string> {
  return secretIn((await visitor.ok(`me/${kind}-link`, {})).link);
}

/** A new browser that has joined this visitor's player by a device link. */
export async function addDevice(to: Visitor, url = to.url): Promise<Visitor> {
  const device = new Visitor(url);
  device.id = (await device.ok('links/use', { secret: await linkSecret(to, 'device') })).id;
  return device;
}

export async function deviceIdOf(visitor: Visitor): Promise<string> {
  return (await visitor.ok('me/devices')).find(({ isThis }) => isThis).id;
}

/** Another tab of the same browser, at any server of its host. */
export function sameBrowser(visitor: Visitor, url = visitor.url): Visitor {
  return Object.assign(new Visitor(url), { cookies: visitor.cookies });
}

/** Tabs of a new browser, one at each address, all save for the first time at once, and then again. */
export async function checkFirstSaves(urls: string[]): Promise<Visitor> {
  const browser = new Visitor(urls[0]);
  const tabs = urls.map((url) => sameBrowser(browser, url));
  const keys = [];
  for (const round of ['first', 'second']) {
    const saves = tabs.map((tab, index) => save(tab, `force/${round}-${index}`, crew()));
    expect((await Promise.all(saves)).map(({ status }) => status)).toEqual(urls.map(() => 200));
    keys.push(...tabs.map((_tab, index) => `${round}-${index}`));
  }
  expect(browser.cookies.size).toBe(urls.length);
  expect((await keysIn(browser)).toSorted()).toEqual(keys);
  expect(await browser.ok('me/devices')).toMatchObject([{ isThis: true }]);
  return browser;
}

/** Browsers at these addresses all use one device link at once. */
export async function checkSingleUse(owner: Visitor, urls: string[]): Promise<void> {
  const secret = await linkSecret(owner, 'device');
  const uses = await Promise.all(urls.map((url) => new Visitor(url).call('links/use', { secret })));
  expect(uses.map(({ status }) => status).toSorted()).toEqual([200, ...urls.slice(1).map(() => 404)]);
}

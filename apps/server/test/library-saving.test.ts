// The client's saving, against a real server.
import { loadSystem, parseTrusted } from '@sandtable/systems/files';
import { expect, test, vi } from 'vitest';
import { clashes } from '../../web/src/library/news.ts';
import { OpenItem } from '../../web/src/library/saving/open-item.ts';
import { readItem } from '../../web/src/library/saving/remote.ts';
import { NOTHING } from '../../web/src/library/saving/work.ts';
import { addDevice, deviceIdOf } from './testing/devices.ts';
import { filler, keysIn, PICTURE, remove, save } from './testing/library.ts';
import { eventually, Venue } from './testing/venue.ts';
import { Visitor } from './testing/visitor.ts';

const crew = parseTrusted((await loadSystem('skirmish')).formats.force.texts[0]);
const force = (changes = {}) => ({ system: 'skirmish', draft: { ...crew, ...changes } });
const flats = (name: string) => ({ system: 'skirmish', width: 9, depth: 9, file: { name, terrain: [] } });

async function open(kind: string, key: string) {
  const base = (await readItem({ kind, key })) ?? NOTHING;
  return new OpenItem({ id: '', kind, key, base, latest: base });
}

async function saveAs(item: OpenItem, contents: unknown): Promise<string | undefined> {
  item.change(contents);
  await item.save();
  return item.problem.value?.message;
}

/** A laptop that has one item open, and a phone. `puts` has the bodies that the laptop sends. */
async function setUp(kind = 'force', contents: unknown = force()) {
  const venue = await Venue.open();
  const laptop = (await Visitor.player(venue.url)).use();
  const phone = await addDevice(laptop);
  await save(phone, `${kind}/a`, contents);
  clashes.value = [];
  const link = { puts: [] as string[], losesAnswers: false };
  vi.stubGlobal('fetch', async (url: string, init?: RequestInit) => {
    const response = await laptop.fetch(url, init);
    if (init?.method !== 'PUT') return response;
    link.puts.push(await init.body.text());
    return link.losesAnswers ? Promise.reject(new TypeError('Failed to fetch')) : response;
  });
  async function saveOnPhone(change: (contents) => unknown) {
    const { version, contents } = await phone.ok(`me/library/${kind}/a`);
    await save(phone, `${kind}/a`, change(contents), { replaces: version });
  }
  const stored = async () => (await phone.ok('me/library')).items.map((item) => item.contents);
  return { venue, laptop, phone, link, saveOnPhone, stored, item: await open(kind, 'a') };
}

test('keystrokes share a save, and a picture is sent only with the first', async () => {
  const { item, link } = await setUp();
  const models = crew.models.with(0, { ...crew.models[0], picture: PICTURE });
  for (const name of ['K', 'Ki', 'Kin']) item.change(force({ name, models }));
  await eventually(() => expect(item.isSaved).toBe(true));
  await saveAs(item, force({ name: 'Kings', models }));
  expect(link.puts.map((body) => body.includes(PICTURE))).toEqual([true, false]);

  await saveAs(item, force());
  expect(await saveAs(item, force({ models }))).toBeUndefined();
  expect((await open('force', 'a')).contents).toEqual(force({ models }));
});

test('a save whose answer was lost is no conflict, after more typing, a reload and a game’s winnings', async () => {
  const { item, link, saveOnPhone, stored } = await setUp('force', force({ story: { caps: 10 } }));
  link.losesAnswers = true;
  expect(await saveAs(item, force({ name: 'Ki', story: { caps: 7 } }))).toMatch(/cannot be reached/);
  item.change(force({ name: 'Kings', story: { caps: 4 } }));
  await item.save();
  const games = [
    {
      id: 'g',
      date: '',
      scenario: 'S',
      location: 'L',
      opponent: '',
      result: 'won',
      score: [1, 0],
      gains: '',
    },
  ];
  await saveOnPhone(({ draft }) => force({ ...draft, story: { caps: draft.story.caps + 5, games } }));

  link.losesAnswers = false;
  const reloaded = new OpenItem(structuredClone(item.work.value));
  await reloaded.save();
  expect(await stored()).toMatchObject([{ draft: { name: 'Kings', story: { caps: 9, games } } }]);
  expect([reloaded.isSaved, clashes.value]).toEqual([true, []]);
});

test('two devices’ changes are merged, or both kept if they clash', async () => {
  const { item, saveOnPhone, stored } = await setUp();
  await saveOnPhone(() => force({ summary: 'From the phone' }));
  await saveAs(item, force({ name: 'Kings' }));
  const merged = force({ name: 'Kings', summary: 'From the phone' });
  expect([item.contents, await stored(), clashes.value]).toEqual([merged, [merged], []]);

  await saveOnPhone(() => force({ name: 'Queens' }));
  await saveAs(item, force({ name: 'Knaves' }));
  expect((await stored()).map(({ draft }) => draft.name).toSorted()).toEqual(['Knaves 2', 'Queens']);
  expect((await open('force', 'a')).contents.draft.name).toBe('Queens');
  expect(clashes.value).toMatchObject([{ text: expect.stringContaining('“Knaves 2”') }]);
});

test.each(['force/a', 'force/a?forever=true'])(
  'a change brings back what was deleted by %s',
  async (path) => {
    const { item, phone, stored } = await setUp();
    await remove(phone, path);
    await saveAs(item, force({ name: 'Kings' }));
    expect([await stored(), clashes.value.length]).toEqual([[force({ name: 'Kings' })], 1]);
  },
);

test('another device’s unsaved table is neither overwritten nor dropped', async () => {
  const { item, saveOnPhone, stored } = await setUp('unsaved-table', flats('First'));
  await saveOnPhone(() => flats('Phone'));
  await saveAs(item, flats('Laptop'));
  expect(await stored()).toEqual([flats('Phone 2'), flats('Laptop')]);

  await saveOnPhone(() => flats('Later'));
  await saveAs(item, undefined);
  expect(await stored()).toEqual([flats('Phone 2'), flats('Later')]);
  await saveAs(item, undefined);
  expect(await stored()).toEqual([flats('Phone 2')]);
});

test('work that is refused is kept, and saved once it can be', async () => {
  const { venue, item, laptop, phone, stored } = await setUp();
  venue.sql(filler(phone.id, { bytes: 2 ** 30 }));
  const longer = force({ summary: 'x'.repeat(200) });
  expect(await saveAs(item, longer)).toMatch(/Your library is full/);
  await remove(phone, 'scenario/filler-1');
  await item.save();
  expect(await stored()).toEqual([longer]);

  await phone.ok(`me/devices/${await deviceIdOf(laptop)}/remove`, {});
  expect(await saveAs(item, force({ name: 'Kings' }))).toMatch(/no longer linked/);
  expect([await stored(), venue.sql('SELECT id FROM players').length]).toEqual([[longer], 1]);
  (await addDevice(phone)).use();
  await item.save();
  expect([await stored(), await keysIn(phone)]).toEqual([[force({ name: 'Kings' })], ['a']]);
});

import { loadSystem, parseTrusted } from '@sandtable/systems/files';
import { expect, test } from 'vitest';
import { draftOf, fileOf } from './drafts.ts';
import { inspect } from './inspect.ts';

const format = (await loadSystem('skirmish')).formats.force;
const draft = parseTrusted(format.texts[0] ?? '');
const envelope = { format: 1, key: 'k', createdAt: 1, savedAt: 2 };
const force = { ...envelope, system: 'skirmish', draft };
const file = { name: 'Flats', terrain: [{ look: 'shack', at: [-1, 200] }] };
const table = { ...envelope, system: 'skirmish', width: 91_440, depth: 60_960, file };

test.each([
  ['force', force],
  ['force', { ...force, draft: { ...draft, name: '', tier: undefined, models: [{ picture: 'x' }] } }],
  ['table', table],
  ['scenario', { ...envelope, text: 'a: [' }],
] as const)('a %s opens as it was stored, whatever needs mending', async (kind, value) => {
  expect((await inspect(kind, { key: 'k', value })).saved).toEqual(value);
});

test('an item that has lost only its key and its times still opens', async () => {
  const { saved } = await inspect('scenario', { key: 'k', value: { text: 'name: A', createdAt: 'x' } });
  expect(saved).toMatchObject({ key: 'k', text: 'name: A', createdAt: 0 });
});

test.each([
  ['force', undefined],
  ['force', null],
  ['force', 'text'],
  ['force', { ...force, format: 2 }],
  ['force', { ...force, system: 'chess' }],
  ['force', { ...force, draft: null }],
  ['force', { ...force, draft: { ...draft, models: [null] } }],
  ['force', { ...force, draft: { ...draft, models: 3 } }],
  ['force', { ...force, draft: { ...draft, story: { games: null } } }],
  ['table', { ...table, width: 'wide' }],
  ['table', { ...table, file: { ...file, terrain: [{ look: 'shack' }] } }],
  ['scenario', { ...envelope, text: 7 }],
] as const)('a damaged %s is kept as it is, and not opened (%#)', async (kind, value) => {
  expect(await inspect(kind, { key: 'k', value })).toEqual({ key: 'k', value, saved: undefined });
});

test('two units with no name keep their own pictures in a file', () => {
  const nameless = { models: ['a', 'b'].map((picture) => ({ name: '', picture })) };
  expect(draftOf(fileOf(nameless, format), format)).toEqual(nameless);
});

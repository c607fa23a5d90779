import { draftOf, fileOf, loadSystem, parseTrusted } from '@sandtable/systems/files';
import { expect, test } from 'vitest';
import { isIntact } from './validate.ts';

const format = (await loadSystem('skirmish')).formats.force;
const draft = parseTrusted(format.texts[0] ?? '');
const envelope = { format: 1 };
const force = { ...envelope, system: 'skirmish', draft };
const file = { name: 'Flats', terrain: [{ look: 'shack', at: [-1, 200] }] };
const table = { ...envelope, system: 'skirmish', width: 91_440, depth: 60_960, file };

test.each([
  ['force', force],
  ['force', { ...force, draft: { ...draft, name: '', tier: undefined, models: [{ picture: 'x' }] } }],
  ['table', table],
  ['table', { ...table, file: { ...file, mat: `picture:${'0'.repeat(64)}` } }],
  ['scenario', { text: 'name: A' }],
  ['scenario', { ...envelope, text: 'a: [' }],
] as const)('a %s opens as it was stored, whatever needs mending', async (kind, value) => {
  expect(await isIntact(kind, value)).toBe(true);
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
] as const)('a damaged %s is not opened (%#)', async (kind, value) => {
  expect(await isIntact(kind, value)).toBe(false);
});

test('two units with no name keep their own pictures in a file', () => {
  const nameless = { models: ['a', 'b'].map((picture) => ({ name: '', picture })) };
  expect(draftOf(fileOf(nameless, format), format)).toEqual(nameless);
});

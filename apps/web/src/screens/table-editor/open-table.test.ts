import type { Layout } from '@sandtable/engine';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { ScenarioBundle } from '../../components/scenario-bundle.ts';
import { type OpenRequest, openTable } from './open-table.ts';

vi.mock('./unsaved.ts', () => ({ openUnsaved: async () => ({ contents: undefined }) }));

const layout: Layout = { id: 'own', name: 'Dunes', custom: true, symmetric: false, terrain: [], mat: 'abc' };
const request: OpenRequest = {
  bundle: { system: { id: 'skirmish' }, scenario: { system: 'skirmish' } } as ScenarioBundle,
  layout,
  game: 'game',
  isPicked: false,
};

beforeEach(() => vi.stubGlobal('document', { baseURI: 'http://localhost/' }));
afterEach(() => vi.unstubAllGlobals());

test('a game’s mat is fetched into the file', async () => {
  vi.stubGlobal('fetch', async () => new Response('mat', { headers: { 'content-type': 'image/jpeg' } }));
  expect((await openTable(request)).initial.mat).toBe('data:image/jpeg;base64,bWF0');
});

test('the server’s refusal is not taken for the mat', async () => {
  vi.stubGlobal('fetch', async () => Response.json({ error: 'Too many requests' }, { status: 429 }));
  await expect(openTable(request)).rejects.toThrow('The table’s battle mat did not load');
});

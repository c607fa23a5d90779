import { loadSystem } from '@sandtable/systems/files';
import { expect, test } from 'vitest';
import { atlas } from './index.ts';

test('every Location of the rules has a site on the map', async () => {
  const { locations } = await (await loadSystem('skirmish')).stories.loadCampaign();
  expect(Object.keys(atlas.sites).sort()).toEqual([...locations].sort());
});

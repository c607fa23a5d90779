import { loadSystem } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { takeUpOldStories } from '../../../library/old-stories.ts';
import { openSaved } from '../open-saved.tsx';
import { Builder } from './Builder.tsx';

export async function loadForcePage(key: string): Promise<VNode> {
  await takeUpOldStories();
  return openSaved('force', key, async (item, { system }) => (
    <Builder system={await loadSystem(system)} item={item} />
  ));
}

import { loadSystem } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { catchUpOnStories } from '../../../library/stories.ts';
import { openSaved } from '../open-saved.tsx';
import { Builder } from './Builder.tsx';

export async function loadForcePage(key: string): Promise<VNode> {
  await catchUpOnStories();
  return openSaved('force', key, async (item, { system }) => (
    <Builder system={await loadSystem(system)} item={item} />
  ));
}

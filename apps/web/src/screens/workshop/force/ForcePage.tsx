import { loadSystem } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { AsyncPage } from '../../../components/AsyncPage.tsx';
import { catchUpOnStories } from '../../../library/stories.ts';
import { openSaved } from '../open-saved.tsx';
import { Builder } from './Builder.tsx';

async function openForce(key: string): Promise<VNode> {
  await catchUpOnStories();
  return openSaved('force', key, async (saved) => (
    <Builder system={await loadSystem(saved.system)} initial={saved} />
  ));
}

export function ForcePage({ id }: { id: string }): VNode {
  return <AsyncPage page={() => openForce(id)} />;
}

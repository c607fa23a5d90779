import { loadSystem } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { Fetched } from '../../pages/parts/Fetched.tsx';
import { findSaved } from '../../shelf/shelf.ts';
import { catchUpOnStories } from '../../shelf/stories.ts';
import { NotOnShelf } from '../NotOnShelf.tsx';
import { Builder } from './Builder.tsx';

async function openForce(key: string): Promise<VNode> {
  await catchUpOnStories();
  const saved = await findSaved('force', key);
  return saved ? (
    <Builder system={await loadSystem(saved.system)} initial={saved} />
  ) : (
    <NotOnShelf what="force" />
  );
}

export function ForcePage({ id }: { id: string }): VNode {
  return <Fetched page={() => openForce(id)} />;
}

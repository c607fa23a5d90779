import { toBase64 } from '@exodus/bytes/base64.js';
import type { Layout } from '@sandtable/engine';
import { type LayoutFile, loadSystem, type OpenSystem } from '@sandtable/systems/files';
import { ApiError } from '../../net/call.ts';
import type { Kit } from '../../pages/parts/kit.ts';
import { imageUrl } from '../../pictures/showing.ts';

export interface Opening {
  readonly kit: Kit;
  /** What it begins with, and the game that has that layout's mat. */
  readonly layout: Layout;
  readonly game: string | undefined;
  /** Edits of that layout that were left unfinished, to go on with. */
  readonly draft: LayoutFile | undefined;
}

/** A game has only the id of its mat, and a layout that is sent again must have the picture itself. */
async function matOf(url: string): Promise<string> {
  if (url.startsWith('data:')) return url;
  const response = await fetch(url);
  if (!response.ok)
    throw new ApiError(
      response.status,
      `The table’s battle mat did not load: the server answered ${response.status}.`,
    );
  const picture = await response.blob();
  return `data:${picture.type};base64,${toBase64(new Uint8Array(await picture.arrayBuffer()))}`;
}

/** What the editor begins with. */
export async function openTable({
  kit,
  layout,
  game,
  draft,
}: Opening): Promise<{ system: OpenSystem; initial: LayoutFile }> {
  const system = await loadSystem(kit.system.id);
  if (draft) return { system, initial: draft };
  const { name, custom, symmetric, mat } = layout;
  const terrain = system.scenery.piecesOf(layout);
  return {
    system,
    initial: {
      name: custom ? name : 'My table',
      symmetric,
      terrain,
      mat: mat && (await matOf(imageUrl(mat, game))),
    },
  };
}

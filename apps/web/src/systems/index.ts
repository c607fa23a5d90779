import type { GameState } from '@sandtable/engine';
import { loadFont } from './paint/text.ts';
import type { Art, Skin } from './skin.ts';

// A system's folder is named for its id. Each part of it is fetched when first needed.
const SKINS = import.meta.glob<Skin>('./*/index.ts', { import: 'skin' });
const ARTS = import.meta.glob<Art>('./*/art/index.ts', { import: 'art' });

async function load<T>(importer: (() => Promise<T>) | undefined, systemId: string): Promise<T> {
  if (!importer) throw new Error(`This version of Sandtable cannot draw the system "${systemId}".`);
  const [part] = await Promise.all([importer(), loadFont()]);
  return part;
}

/** `game` is a state or a scenario. The code that shows blocks is fetched only if it has some. */
export function fetchSkin(
  systemId: string,
  game?: object | null,
): Promise<[Skin, typeof import('./blocks/with-blocks.tsx') | undefined]> {
  const blocks = game && 'blocks' in game ? import('./blocks/with-blocks.tsx') : undefined;
  return Promise.all([load(SKINS[`./${systemId}/index.ts`], systemId), blocks]);
}

/** For a game whose scenario is made of blocks, the skin can show those too. */
export async function loadSkin(systemId: string, state?: GameState | null): Promise<Skin> {
  const [skin, blocks] = await fetchSkin(systemId, state);
  return state && blocks ? blocks.withBlocks(skin, state) : skin;
}

/** A scenario that is known to have no markers is spared their painter. */
export async function loadArt(systemId: string, hasMarkers = true): Promise<Art> {
  const [art, markers] = await Promise.all([
    load(ARTS[`./${systemId}/art/index.ts`], systemId),
    hasMarkers && import('./blocks/paint-marker.ts'),
  ]);
  return markers ? markers.withMarkers(art) : art;
}

import { effect, type ReadonlySignal } from '@preact/signals';
import { SEATS } from '@sandtable/engine';
import type { MatchView } from '@sandtable/protocol';
import { getSetup } from '../../transport/api.ts';
import { type Album, album, NO_PICTURES } from './album.ts';
import { imageUrl, loadImage } from './showing.ts';

async function loadAlbum(id: string): Promise<Album> {
  const { layout, fielded } = await getSetup(id);
  const listed = SEATS.flatMap((seat) =>
    (fielded[seat]?.pictures ?? []).map((picture) => ({ ...picture, seat })),
  );
  const [mat, ...images] = await Promise.all(
    [layout.mat, ...listed.map(({ image }) => image)].map((image) =>
      image ? loadImage(imageUrl(image, id)) : undefined,
    ),
  );
  return {
    mat,
    photos: listed.flatMap(({ seat, unit }, index) =>
      images[index] ? { seat, unit, image: images[index] } : [],
    ),
  };
}

/** Provides a game's pictures while `isShown` is true. Returns a function that stops it. */
export function openAlbum({ id, pictured }: MatchView, isShown: ReadonlySignal<boolean>): () => void {
  let loading: Promise<Album> | undefined;
  return effect(() => {
    if (!pictured || !isShown.value) return undefined;
    let isWanted = true;
    loading ??= loadAlbum(id).catch(() => NO_PICTURES);
    void loading.then((loaded) => {
      if (isWanted) album.value = loaded;
    });
    return () => {
      isWanted = false;
      album.value = NO_PICTURES;
    };
  });
}

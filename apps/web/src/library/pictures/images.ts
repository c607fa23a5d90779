import type { Signal } from '@preact/signals';
import type { Image } from '@sandtable/engine';
import { pageUrl } from '../../browser/address.ts';
import { storedFlag } from '../../storage/preferences.ts';

let isShowing: Signal<boolean> | undefined;

/** The "Show players’ pictures" setting. It is read on first use, since an overlay may have no storage. */
export function showsPictures(): Signal<boolean> {
  isShowing ??= storedFlag('sandtable.pictures', true);
  return isShowing;
}

/** An image is a data URL while it is in a file, and an id on the server once it is in a game. */
export function imageUrl(image: Image, game = ''): string {
  return image.startsWith('data:')
    ? image
    : pageUrl(`/api/games/${game}/pictures/${encodeURIComponent(image)}`);
}

/** Undefined if the image fails to load or decode, since a game can be played without it. */
export async function loadImage(url: string): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(document.createElement('img'), { src: url });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

import type { Signal } from '@preact/signals';
import type { Image } from '@sandtable/engine';
import { pageUrl } from '../../browser/address.ts';
import { kept } from '../../storage/preferences.ts';

let isShowing: Signal<boolean> | undefined;

/** Whether this browser shows the pictures that players bring. It is read on demand, since an overlay may have no storage. */
export function showsPictures(): Signal<boolean> {
  isShowing ??= kept('sandtable.pictures', true);
  return isShowing;
}

/** A picture is in its file until it is in a game, and then the server has it. */
export function imageUrl(image: Image, game = ''): string {
  return image.startsWith('data:')
    ? image
    : pageUrl(`/api/games/${game}/pictures/${encodeURIComponent(image)}`);
}

/** Undefined for one that does not arrive or cannot be drawn: the game is the same without it. */
export async function loadImage(url: string): Promise<HTMLImageElement | undefined> {
  const image = Object.assign(document.createElement('img'), { src: url });
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

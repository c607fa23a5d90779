import { type Contents, FORMAT } from './items.ts';
import { openAs, openItem } from './library.ts';
import { isIntact } from './validate.ts';

const KEY = 'bases';
const MOST = 1000;

type Sizes = Contents['bases']['sizes'];

/** The base sizes that the player has given for the models of earlier lists. */
export interface RememberedBases {
  readonly sizes: Sizes;
  add(given: Sizes): Promise<void>;
}

/** A list can be imported without them, so a failure counts as none. */
export async function loadBases(): Promise<RememberedBases> {
  const item = await openItem('bases', KEY).catch(() => openAs('bases', KEY));
  const sizes: Sizes = (await isIntact('bases', item.contents)) ? Object(item.contents).sizes : {};
  return {
    sizes,
    add(given) {
      const older = Object.entries(sizes).filter(([key]) => !(key in given));
      item.change({
        format: FORMAT,
        sizes: Object.fromEntries([...older, ...Object.entries(given)].slice(-MOST)),
      });
      return item.save();
    },
  };
}

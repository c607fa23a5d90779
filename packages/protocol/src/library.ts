// A player's library, as the routes under /api/me/library give it.

const MB = 1024 * 1024;

/** `unsaved-table` is the table editor's work in progress, and `bases` the sizes given for imported models. */
export const ITEM_KINDS = ['force', 'table', 'scenario', 'unsaved-table', 'bases'] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** What a player makes on purpose. Only these can be shared, and go to the bin when they are deleted. */
export const WORK_KINDS: readonly ItemKind[] = ['force', 'table', 'scenario'];

/** For keys and versions. */
export const ITEM_KEY = /^\w[\w. -]{0,63}$/;

export const LIBRARY_LIMITS = {
  /** As JSON, with its pictures as data URLs. */
  itemBytes: 3 * MB,
  itemValues: 50_000,
  itemNesting: 16,
  itemPictures: 400,
  /** These two hold for the library, and again for its bin. */
  items: 500,
  bytes: 50 * MB,
  binDays: 30,
} as const;

export interface LibraryItem {
  readonly kind: ItemKind;
  readonly key: string;
  /** Each save gives it a new one. */
  readonly version: string;
  readonly createdAt: number;
  readonly savedAt: number;
  /** When it went to the bin, if it is there. */
  readonly deletedAt: number | null;
  /** The end of its link, while it is shared. */
  readonly share: string | null;
  readonly contents: unknown;
}

export interface LibraryPage {
  readonly items: readonly LibraryItem[];
  /** The `after` of the next page, if there is one. */
  readonly next: string | null;
}

export interface LibraryUsage {
  readonly items: number;
  readonly bytes: number;
}

export interface SaveAnswer {
  readonly version: string;
  /** The ids of the item's pictures, which later saves need only refer to. */
  readonly pictures: readonly string[];
}

export type SharedItem = Pick<LibraryItem, 'kind' | 'contents'>;

const PICTURE_KEYS = ['picture', 'mat'] as const;
export type PictureKey = (typeof PICTURE_KEYS)[number];

const REFERENCE = /^picture:([\da-f]{64})$/;

/** What stands for a picture in a stored item. Its id is the SHA-256 of its data URL. */
export function pictureReference(id: string): string {
  return `picture:${id}`;
}

export function referencedPicture(text: string): string | undefined {
  return REFERENCE.exec(text)?.[1];
}

/** A copy of an item's contents with each picture changed, or left out where `change` gives undefined. */
export function mapPictures<T>(
  contents: T,
  change: (picture: string, key: PictureKey) => string | undefined,
): T {
  if (typeof contents !== 'object' || contents === null) return contents;
  if (Array.isArray(contents)) return contents.map((each) => mapPictures(each, change)) as T;
  const entries = Object.entries(contents).flatMap(([name, value]) => {
    const key = PICTURE_KEYS.find((each) => each === name);
    const changed = key && typeof value === 'string' ? change(value, key) : mapPictures(value, change);
    return changed === undefined ? [] : [[name, changed]];
  });
  return Object.fromEntries(entries);
}

/** The ids of the pictures that an item refers to. */
export function referencedPictures(contents: unknown): string[] {
  const ids = new Set<string>();
  mapPictures(contents, (picture) => {
    const id = referencedPicture(picture);
    if (id) ids.add(id);
    return picture;
  });
  return [...ids];
}

/** The contents with a data URL, by its id, in place of each reference. */
export function withPictureUrls<T>(contents: T, urls: ReadonlyMap<string, string>): T {
  return mapPictures(contents, (picture) => urls.get(referencedPicture(picture) ?? '') ?? picture);
}

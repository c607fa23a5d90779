const KB = 1024;
const MB = 1024 * KB;

/** The most that a force, a layout or a scenario may have. */
export const FILE_LIMITS = {
  bytes: 2 * MB,
  /** Words, marks, spaces and line ends. */
  tokens: 150_000,
  nesting: 12,
  aliases: 500,
  /** With each alias counted as all that it stands for. */
  values: 20_000,
  /** In a layout, counting the twins of a symmetric one. */
  terrain: 40,
  /** How many problems are reported at once. */
  problems: 30,
} as const;

export interface PictureLimit {
  readonly bytes: number;
  /** Along either side. */
  readonly pixels: number;
}

export const UNIT_PICTURE: PictureLimit = { bytes: 32 * KB, pixels: 512 };
export const MAT_PICTURE: PictureLimit = { bytes: MB, pixels: 4096 };
/** A photograph that someone picks, before the browser shrinks it to one of those. */
export const PHOTOGRAPH: PictureLimit = { bytes: 30 * MB, pixels: 10_000 };

export function sizeText(bytes: number): string {
  return bytes < MB ? `${bytes / KB} KB` : `${bytes / MB} MB`;
}

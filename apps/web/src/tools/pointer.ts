import type { Length, Point } from '@sandtable/geometry';

export interface Pointer {
  readonly at: Point;
  /** A fingertip's worth of table at the present zoom. */
  readonly reach: Length;
  /** Alt is held: nothing snaps. */
  readonly exact?: boolean;
  /** Shift is held: a click leaves the command open to more, and a ghost brings those that it is linked to. */
  readonly continues?: boolean;
  /** It is the second half of a double click, which must not answer the next decision. */
  readonly repeats?: boolean;
}

export function pullOf({ exact, reach }: Pointer): Length {
  return exact ? 0 : reach;
}

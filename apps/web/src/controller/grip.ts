import type { Offer, Piece } from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';
import type { GroupGrip } from './group-grip.ts';
import type { Handle } from './turning.ts';

/** What a hand is in the middle of. */
export type Grip =
  | { readonly kind: 'open' }
  | { readonly kind: 'pressed'; readonly at: Point; readonly piece: Piece | undefined }
  | { readonly kind: 'dragging'; readonly offer: Offer; readonly offset: Point }
  | { readonly kind: 'forming'; readonly draftAt: GroupGrip }
  /** A piece is being brought from the action bar, and is set down where the button comes up. */
  | { readonly kind: 'carrying' }
  | { readonly kind: 'turning'; readonly handle: Handle }
  | { readonly kind: 'measuring'; readonly from: Point }
  /** A finger cannot hover, so a tap only shows what it would do. */
  | { readonly kind: 'weighing' }
  /** The finger is back on what it tapped. Lifting it confirms, and moving it adjusts. */
  | { readonly kind: 'retouching'; readonly at: Point; readonly offset: Point }
  | { readonly kind: 'adjusting'; readonly offset: Point }
  /** The button is down, but the press is the camera's, or was cancelled. */
  | { readonly kind: 'idle' };

export const OPEN: Grip = { kind: 'open' };
export const WEIGHING: Grip = { kind: 'weighing' };
export const IDLE: Grip = { kind: 'idle' };

import type { Offer, Piece } from '@sandtable/engine';
import type { Point } from '@sandtable/geometry';
import type { Drag } from './gesture.ts';

/** What the pointer tool is in the middle of. */
export type PointerPhase =
  | { readonly kind: 'hovering' }
  | { readonly kind: 'pressed'; readonly at: Point; readonly piece: Piece | undefined }
  /** With no `offer`, the drag decides which it takes as it goes. */
  | { readonly kind: 'dragging'; readonly drag: Drag; readonly offer?: Offer }
  /** A piece is being brought from the action bar, and is set down where the button comes up. */
  | { readonly kind: 'carrying' }
  | { readonly kind: 'measuring'; readonly from: Point }
  /** A finger cannot hover, so a tap only shows what it would do. */
  | { readonly kind: 'previewing' }
  /** The finger is back on what it tapped. Lifting it confirms, and moving it adjusts. */
  | { readonly kind: 'pressedAgain'; readonly at: Point; readonly offset: Point }
  | { readonly kind: 'adjusting'; readonly offset: Point }
  /** The button is down, but the press is the camera's, or was cancelled. */
  | { readonly kind: 'ignoring' };

export const HOVERING: PointerPhase = { kind: 'hovering' };
export const PREVIEWING: PointerPhase = { kind: 'previewing' };
export const IGNORING: PointerPhase = { kind: 'ignoring' };

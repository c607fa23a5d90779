import type {
  Die,
  Force,
  GameState,
  Mark,
  Offer,
  Piece,
  RuleId,
  Seat,
  Table,
  Terrain,
} from '@sandtable/engine';
import { INCH } from '@sandtable/geometry';
import type { IconNode } from 'lucide';
import type { ComponentType, VNode } from 'preact';

/** Painters work in inches, on a context that the caller has scaled. */
export type Brush = CanvasRenderingContext2D;

export type Photo = HTMLImageElement;

/** How far a painter may stray outside a footprint or a base, for shadows and markers, in inches. */
export const OVERHANG = 0.5;

/** How far from its centre a piece of terrain is painted, in inches. */
export function reachOf({ shape }: Terrain): number {
  const extent = shape.kind === 'circle' ? shape.radius : Math.hypot(shape.width, shape.depth) / 2;
  return extent / INCH + OVERHANG;
}

export type Controls = readonly (readonly [keys: string, does: string])[];

export interface PanelProps {
  readonly state: GameState;
  /** Points a piece out on the table. */
  onPoint(piece: Piece | null): void;
}

/** Enough of a skin to draw a scenario's map. */
export interface Art {
  /** The whole mat, from its top left corner, without terrain or zones. */
  paintGround(brush: Brush, table: Table): void;
  /** About the origin, which is the footprint's centre. It turns the piece itself, so that shadows all fall one way. */
  paintTerrain(brush: Brush, terrain: Terrain): void;
  /** About the origin, with its markers, and with its owner's picture of it if there is one. */
  paintPiece(brush: Brush, piece: Piece, photo?: Photo): void;
}

/** How a system looks. The table and the panels know no game, and ask this. */
export interface Skin extends Art {
  /** A block is painted facing up and then turned. What must stay upright on it is painted here, about the origin. */
  paintUpright?(brush: Brush, piece: Piece, photo?: Photo): void;
  /** Equal for pieces that `paintPiece` draws alike, so that they can share a texture. */
  appearance(piece: Piece): string;
  /** What is drawn round a piece that anyone has clicked to look at. */
  marksRound?(piece: Piece): readonly Mark[];
  /** A few words that hang under a piece for as long as they are true. Empty if there is nothing to say. */
  tagOf?(state: GameState, piece: Piece): string;
  /** A block with a target for an action of such a rule is marked with an arrow. The words say what that means. */
  readonly openings?: Readonly<Record<RuleId, string>>;
  /** What a screen reader is told as each becomes true, since the log does not say it. */
  announce?(state: GameState): string[];
  /** The gestures and keys that only its pieces have, for the help. */
  readonly controls: Controls;
  readonly icons: Readonly<Record<RuleId, IconNode>>;
  /** A side's resources in a few words, for the score bar. */
  describeSide(state: GameState, seat: Seat): string;
  readonly PieceCard: ComponentType<{ state: GameState; piece: Piece }>;
  /** What the menu of offers that spend something is called, in a system that has any. */
  readonly extrasTitle?: string;
  /** What a winner's rewards are called, in a system that has any. */
  readonly rewardsTitle?: string;
  /** What the tab of `Roster`s is called. */
  readonly rosterTitle: string;
  /** One side's pieces and resources during play. */
  readonly Roster: ComponentType<{ state: GameState; seat: Seat; onPoint(piece: Piece | null): void }>;
  /** Panels that stand beside the table, in the room that a square one leaves. They may render nothing. */
  readonly LeftPanel?: ComponentType<PanelProps>;
  readonly RightPanel?: ComponentType<PanelProps>;
  /** One of whatever a roll is `of`, about 2em square, with a name for screen readers. */
  readonly Thrown?: ComponentType<{ of: string; die: Die }>;
  /** A picture to stand for an offer in place of its label, such as a playing card. */
  faceOf?(offer: Offer): VNode | undefined;
  /** A force's list, for choosing one. */
  readonly ForceList: ComponentType<{ force: Force }>;
}

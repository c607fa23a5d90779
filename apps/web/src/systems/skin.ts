import type {
  Die,
  Force,
  GameState,
  Mark,
  Offer,
  Piece,
  PieceOf,
  RuleId,
  Seat,
  Table,
  Terrain,
} from '@sandtable/engine';
import {
  type Angle,
  type BaseOutline,
  type Footprint,
  INCH,
  type Length,
  type Point,
} from '@sandtable/geometry';
import type { Frame, UnitReport } from '@sandtable/record';
import type { Marker } from '@sandtable/systems/blocks';
import type { IconNode } from 'lucide';
import type { ComponentType, VNode } from 'preact';

/** Painters work in inches, on a context that the caller has scaled. */
export type Brush = CanvasRenderingContext2D;

export type Photo = HTMLImageElement;

/** How far a painter may draw outside a footprint or a base, for shadows and markers, in inches. */
export const OVERHANG = 0.5;

/** How far from its centre a piece of terrain is painted, in inches. */
export function reachOf({ shape }: Terrain): number {
  const extent = shape.kind === 'circle' ? shape.radius : Math.hypot(shape.width, shape.depth) / 2;
  return extent / INCH + OVERHANG;
}

/** The radius of a block's photo, which keeps clear of the front edge at any facing. */
export function photoRadiusOn({ width, depth }: Footprint): Length {
  return 0.34 * Math.min(width, depth);
}

/** The pieces that a system's skin shows. Markers look alike in every system, and `blocks/` adds them. */
export type OwnPiece<S extends GameState> = Exclude<PieceOf<S>, { readonly kind: 'marker' }>;

/** A piece that has a facing is two pictures: one that turns with it, and one that does not. */
export type Part = 'body' | 'upright';

export type Controls = readonly (readonly [keys: string, does: string])[];

/** How pieces are worked with each kind of device. */
export type Handling = Readonly<Record<'mouse' | 'touch' | 'keys', Controls>>;

/** Paints a marker that a block carries, with a radius of 1. */
export type CarriedPainter = (
  brush: Brush,
  marker: Partial<Pick<Marker, 'look' | 'value' | 'isNominated'>>,
) => void;

export interface PanelProps<S extends GameState = GameState> {
  readonly state: S;
  /** Points a piece out on the table, with any `others` of its unit. */
  onPoint(piece: Piece | null, others?: readonly Piece[]): void;
}

/** The part of a skin that draws a scenario's map. It loads without the panels. */
export interface Art<P extends Piece = Piece> {
  /** Paints the whole mat, from its top left corner, without terrain or zones. */
  paintGround(brush: Brush, table: Table): void;
  /**
   * Paints terrain centred on the origin. The painter applies the rotation, so that all shadows fall one way. The table
   * will be shown turned by `viewAngle`, and any writing must then be upright.
   */
  paintTerrain(brush: Brush, terrain: Terrain, viewAngle?: Angle): void;
  /** Paints a piece and its markers, centred on the origin. `photo` is its owner's picture of it. */
  paintPiece(brush: Brush, piece: P, photo?: Photo): void;
}

/**
 * How a system looks. The table and the screens know no game, and ask its skin. A system writes its skin with its own
 * types of state and force, and everything else uses the plain `Skin`.
 */
export interface Skin<S extends GameState = GameState, F extends Force = Force> extends Art<OwnPiece<S>> {
  /**
   * A piece that has a facing is painted facing up and then turned. This paints what must stay upright on it, centred on
   * the origin. `paintCarried` is given in a scenario with markers.
   */
  paintUpright?(brush: Brush, piece: OwnPiece<S>, photo?: Photo, paintCarried?: CarriedPainter): void;
  /** A key that is equal for pieces that are drawn alike, or whose `part` is, so that they can share a texture. */
  appearance(piece: OwnPiece<S>, part?: Part): string;
  /** The base of each model on the table, for a piece that is a tray of them. */
  basesOn?(piece: OwnPiece<S>): BaseOutline[] | undefined;
  /** Where a side starts from, in a system whose table has no zones. A player sits nearest to it. */
  homeOf?(state: S, seat: Seat): Point;
  /** The marks drawn round a piece while it is being inspected, such as its arcs. */
  marksAround?(state: S, piece: OwnPiece<S>): readonly Mark[];
  /** What a piece of terrain's label says after its name, if that is more than its class. */
  describeTerrain?(state: S, terrain: Terrain): string;
  /** A short label shown under a piece on the table. Empty for none. */
  tagOf?(state: S, piece: OwnPiece<S>): string;
  /** A block that has a target under one of these rules gets an arrow. The text explains the arrow: "can charge". */
  readonly openings?: Readonly<Record<RuleId, string>>;
  /** Facts that the log leaves out. A screen reader is told each one when it first appears. */
  announce?(state: S): string[];
  /** The gestures and keys that only this system has, for the help dialog. */
  readonly controls: Controls;
  /** For the help dialog of a system that has no referee, in place of how to answer one. */
  readonly handling?: Handling;
  readonly icons: Readonly<Record<RuleId, IconNode>>;
  /** A side's resources in a few words, for the score bar. */
  describeSide(state: S, seat: Seat): string;
  /** The battle report's rows, in a system whose events do not tell what each unit did. */
  reportUnits?(frames: readonly Frame[]): UnitReport[];
  /** A piece's picture for a list, if `paintPiece` alone does not make one. */
  readonly Portrait?: ComponentType<{ piece: OwnPiece<S> }>;
  readonly PieceCard: ComponentType<{ state: S; piece: OwnPiece<S> }>;
  /** What the menu of offers that spend something is called, in a system that has any. */
  readonly extrasTitle?: string;
  /** What a winner's rewards are called, in a system that has any. */
  readonly rewardsTitle?: string;
  /** What the tab of `Roster`s is called. */
  readonly rosterTitle: string;
  /** One side's pieces and resources during play. */
  readonly Roster: ComponentType<PanelProps<S> & { seat: Seat }>;
  /** Panels for the space on either side of a square table. They may render nothing. */
  readonly LeftPanel?: ComponentType<PanelProps<S>>;
  readonly RightPanel?: ComponentType<PanelProps<S>>;
  /** Draws one result of a roll `of` something other than dice: about 2em square, and named for screen readers. */
  readonly Thrown?: ComponentType<{ of: string; die: Die }>;
  /** A picture to stand for an offer in place of its label, such as a playing card. */
  faceOf?(offer: Offer): VNode | undefined;
  /** What stands for a unit with no picture on its force's page, by the `kind` of its card. */
  emblemOf?(kind: string): VNode;
  /** A force's list, for choosing one. */
  readonly ForceList: ComponentType<{ force: F }>;
}

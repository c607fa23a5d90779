import type { Piece } from '@sandtable/engine';
import { millimetres } from '@sandtable/geometry';
import type { Model, Objective, Unit } from '@sandtable/systems/squads';
import { ORIGIN, placed } from '../../../paint/draw.ts';
import type { Brush, Photo } from '../../../skin.ts';
import { type Likeness, paintModel } from './models.ts';
import { paintRelic } from './relic.ts';

export type SquadsPiece = Unit | Model | Objective;

/** A unit has no base of its own, so where it must be pictured it is as one of its models. */
export function likenessOf(piece: Unit | Model): Likeness {
  if (piece.kind === 'model') return piece;
  const { figure, base } = piece.profile;
  return { seat: piece.seat, radius: millimetres(base / 2), figure, pennant: 0, wounds: 0 };
}

export function paintPiece(brush: Brush, any: Piece, photo?: Photo): void {
  const piece = any as SquadsPiece;
  placed(brush, ORIGIN, 0, () => {
    brush.lineJoin = 'round';
    if (piece.kind === 'objective') paintRelic(brush, piece);
    else paintModel(brush, likenessOf(piece), photo);
  });
}

export function appearance(any: Piece): string {
  const piece = any as SquadsPiece;
  if (piece.kind === 'objective') return [piece.kind, piece.radius, piece.carrier?.seat].join();
  const { seat, radius, figure, pennant, wounds, layer } = likenessOf(piece);
  return [piece.kind, seat, radius, figure, pennant, wounds, layer].join();
}

import type { Piece } from '@sandtable/engine';
import type { Model, Token } from '@sandtable/systems/skirmish';
import { ORIGIN, placed } from '../../paint/draw.ts';
import type { Brush, Photo } from '../../skin.ts';
import { modelAppearance, paintModel } from './models.ts';
import { paintToken } from './tokens.ts';

export function isModel(piece: Piece): piece is Model {
  return piece.kind === 'model';
}

export function paintPiece(brush: Brush, piece: Piece, photo?: Photo): void {
  placed(brush, ORIGIN, 0, () => {
    brush.lineJoin = 'round';
    if (isModel(piece)) paintModel(brush, piece, photo);
    else paintToken(brush, piece as Token);
  });
}

export function appearance(piece: Piece): string {
  return isModel(piece) ? modelAppearance(piece) : `${piece.kind},${piece.radius}`;
}

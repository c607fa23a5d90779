import { INCH } from '@sandtable/geometry';
import type { Token, Unit } from '@sandtable/systems/regiments';
import { withRoundJoins } from '../../../paint/draw.ts';
import type { Brush, Photo } from '../../../skin.ts';
import { equipmentOf } from './equipment.ts';
import { paintMarks } from './marks.ts';
import { paintToken } from './tokens.ts';
import { paintTray } from './tray.ts';

export function isUnit(piece: Unit | Token): piece is Unit {
  return piece.kind === 'unit';
}

function withRoundLines(brush: Brush, paint: () => void): void {
  withRoundJoins(brush, () => {
    brush.lineCap = 'round';
    paint();
  });
}

export function paintPiece(brush: Brush, piece: Unit | Token): void {
  if (isUnit(piece)) withRoundLines(brush, () => paintTray(brush, piece));
  else paintToken(brush, piece.kind, piece.radius / INCH);
}

export function paintUpright(brush: Brush, piece: Unit | Token, photo?: Photo): void {
  if (isUnit(piece)) withRoundLines(brush, () => paintMarks(brush, piece, photo));
}

export function appearance(piece: Unit | Token): string {
  if (!isUnit(piece)) return `${piece.kind},${piece.radius}`;
  const { seat, footprint, profile, order, damage, wavering, disordered, tokens } = piece;
  const tray = [
    seat,
    footprint.width,
    footprint.depth,
    profile.type,
    profile.weapon,
    ...Object.values(equipmentOf(profile)),
    profile.special.fly,
    profile.special.individual,
    order !== null,
  ];
  return [...tray, damage, wavering, disordered, ...tokens.map(({ kind }) => kind)].join();
}

import type { Piece } from '@sandtable/engine';
import { INCH } from '@sandtable/geometry';
import type { FunctionComponent } from 'preact';
import { album, photoOf } from '../../library/pictures/album.ts';
import { Picture } from '../Picture.tsx';
import type { Skin } from '../skin.ts';

/** Room round the base for its markers, in inches. */
const MARGIN = 0.24;

/**
 * Makes a component that shows a piece as it stands on the table, which also teaches what its markers mean. Its owner's
 * own picture takes its place.
 */
export function portraitBy({
  appearance,
  paintPiece,
}: Pick<Skin, 'appearance' | 'paintPiece'>): FunctionComponent<{ piece: Piece }> {
  return ({ piece }) => {
    const photo = photoOf(album.value, piece);
    if (photo) return <img class={`picture photo seat-${piece.seat}`} src={photo.src} alt="" />;
    const reach = piece.radius / INCH + MARGIN;
    return (
      <Picture
        width={reach * 2}
        depth={reach * 2}
        subject={appearance(piece)}
        paint={(brush) => {
          brush.translate(reach, reach);
          paintPiece(brush, piece);
        }}
      />
    );
  };
}

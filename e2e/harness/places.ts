import { baseOf, bodiesOf, type GameState, type Piece, shapeOf } from '@sandtable/engine';
import { distanceTo, INCH, type Point } from '@sandtable/geometry';

/** A point of the table, in inches from its top left corner. */
export type Inches = readonly [x: number, y: number];

/** A point, or a piece by its name or id. */
export type Place = Inches | string;

export function inInches({ x, y }: Point): Inches {
  return [x / INCH, y / INCH];
}

/** Where a person would point at a piece: its middle or, if something stands there, a part that shows. */
export function visiblePart(state: GameState, piece: Piece): Point {
  const [member] = piece.members ? bodiesOf(state, piece.id) : [];
  if (member) return visiblePart(state, member);
  const { centre, radius } = baseOf(piece);
  const rim = Array.from({ length: 16 }, (_, index) => ({
    x: centre.x + 0.9 * radius * Math.cos((index * Math.PI) / 8),
    y: centre.y + 0.9 * radius * Math.sin((index * Math.PI) / 8),
  }));
  const isBeneath = ({ layer = Infinity }: Piece) => layer < (piece.layer ?? 0);
  const others = Object.values(state.pieces).filter(
    (other) => other.at && !other.members && other.id !== piece.id && !isBeneath(other),
  );
  const shows = (point: Point) =>
    distanceTo(shapeOf(piece), point) <= 0 && others.every((other) => distanceTo(shapeOf(other), point) > 0);
  return [centre, ...rim].find(shows) ?? centre;
}

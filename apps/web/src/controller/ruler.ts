import { type GameState, shapeOf } from '@sandtable/engine';
import { circle, gapBetween, type Length, type Point, shortestLine, whole } from '@sandtable/geometry';
import { pieceAt } from '../renderer/picking.ts';

export interface Measurement {
  readonly from: Point;
  readonly to: Point;
  readonly length: Length;
}

/** An end of the ruler that lies on a piece measures from that piece's nearest edge, as the rules do. */
export function measure(state: GameState, start: Point, end: Point): Measurement {
  const first = pieceAt(state, start);
  const last = pieceAt(state, end);
  const a = first ? shapeOf(first) : circle(whole(start), 0);
  const b = last && last !== first ? shapeOf(last) : circle(whole(end), 0);
  const [from, to] = shortestLine(a, b);
  return { from, to, length: Math.max(0, gapBetween(a, b)) };
}

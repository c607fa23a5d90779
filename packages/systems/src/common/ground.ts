import {
  type Clear,
  type Inside,
  nearestSpot,
  type Piece,
  type RuleId,
  shapeOf,
  type Table,
  tableShape,
} from '@sandtable/engine';
import { inches, type Length, type Point } from '@sandtable/geometry';

export const TOKEN_RADIUS: Length = inches(0.5);

export function stayOnTable(table: Table, rule: RuleId): Inside {
  return {
    kind: 'inside',
    rule,
    text: 'It must stay on the table',
    shapes: [tableShape(table)],
    throughout: true,
  };
}

/** A base may touch the piece, but not end on it. */
export function clearOfPiece(other: Piece, rule: RuleId, text: string): Clear {
  return { kind: 'clear', rule, text, pieces: [other.id], shape: shapeOf(other), distance: 0 };
}

/** `impassable` is the system's class of terrain that nothing enters. */
export function clearOfTerrain(table: Table, impassable: string): Clear[] {
  return table.terrain
    .filter(({ kind }) => kind === impassable)
    .map(({ name, shape }) => ({
      kind: 'clear',
      rule: 'terrain',
      text: `Blocked by the ${name}`,
      shape,
      distance: 0,
      throughout: true,
    }));
}

/** Where a token comes to rest: here, unless that is in impassable terrain or off the table. */
export function restingPlace(table: Table, impassable: string, point: Point): Point {
  const constraints = [stayOnTable(table, 'tokens'), ...clearOfTerrain(table, impassable)];
  return nearestSpot({ radius: TOKEN_RADIUS, constraints }, point, table.width) ?? point;
}

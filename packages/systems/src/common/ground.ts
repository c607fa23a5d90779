import {
  type BaseLimits,
  type Clear,
  type Inside,
  nearestSpot,
  nearestSpotAlong,
  type Piece,
  type RuleId,
  shapeOf,
  type Table,
  tableShape,
} from '@sandtable/engine';
import { inches, type Length, type Point, segment } from '@sandtable/geometry';
import { once } from './once.ts';

export const TOKEN_RADIUS: Length = inches(0.5);

/** What every token has until it is set down. */
export const NEW_TOKEN = { seat: null, radius: TOKEN_RADIUS, at: null };

export function stayOnTable(table: Table, rule: RuleId): Inside {
  return {
    kind: 'inside',
    rule,
    text: 'It must stay on the table',
    shapes: [tableShape(table)],
    throughout: true,
  };
}

/** A base may touch the piece, but not end on it, unless `terms` say more. */
export function clearOfPiece(other: Piece, rule: RuleId, text: string, terms?: Partial<Clear>): Clear {
  return { kind: 'clear', rule, text, pieces: [other.id], shape: shapeOf(other), distance: 0, ...terms };
}

const knownTerrain = once((_: Table['terrain']): Partial<Record<string, Clear[]>> => ({}));

/** `impassable` is the system's class of terrain that nothing enters. */
export function clearOfTerrain(table: Table, impassable: string): readonly Clear[] {
  const known = knownTerrain(table.terrain);
  known[impassable] ??= table.terrain
    .filter(({ kind }) => kind === impassable)
    .map(({ name, shape }) => ({
      kind: 'clear',
      rule: 'terrain',
      text: `Blocked by the ${name}`,
      shape,
      distance: 0,
      throughout: true,
    }));
  return known[impassable];
}

function tokenLimits(table: Table, impassable: string): BaseLimits {
  return {
    radius: TOKEN_RADIUS,
    constraints: [stayOnTable(table, 'tokens'), ...clearOfTerrain(table, impassable)],
  };
}

/** Where a token that is set down comes to rest: here, unless that is in impassable terrain or off the table. */
export function restingPlace(table: Table, impassable: string, point: Point): Point {
  return nearestSpot(tokenLimits(table, impassable), point, table.width) ?? point;
}

/** Where a token that is moved in a straight line stops. It passes over anything, but never goes further than `to`. */
export function lastClearPoint(table: Table, impassable: string, from: Point, to: Point): Point {
  return nearestSpotAlong(tokenLimits(table, impassable), [segment(from, to)], to) ?? from;
}

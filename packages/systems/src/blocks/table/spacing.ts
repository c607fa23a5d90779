// Where a token may be placed. Markers, Search Tokens and objectives are all spaced by these.
import type { Clear, Inside, Reason, RuleId, Table } from '@sandtable/engine';
import { inches, type Length, type Shape, widened } from '@sandtable/geometry';
import type { Compass } from '../params.ts';
import type { Counts } from '../terms.ts';
import { band } from './outlines.ts';

/** A distance in inches from some things, and what a player is told of it. */
export interface Spacing {
  readonly rule: RuleId;
  /** "a marker". */
  readonly token: string;
  /** Exactly the distance is too near. */
  readonly notWithin: boolean;
}

/** Keeps a token's base some inches from each shape. With none to keep, it may touch them. */
export function awayFrom(
  { rule, token, notWithin }: Spacing,
  what: string,
  shapes: readonly Shape[],
  distance: number,
): Clear[] {
  if (distance <= 0)
    return shapes.map((shape) => ({
      kind: 'clear',
      rule,
      text: `It may not be on ${what}`,
      shape,
      distance: 0,
    }));
  const text = notWithin
    ? `${token} may not be within ${distance}″ of ${what}`
    : `${token} must be at least ${distance}″ from ${what}`;
  const limit = {
    kind: 'clear',
    rule,
    text,
    distance: inches(distance),
    ...(notWithin && { exclusive: true as const }),
  } as const;
  return shapes.map((shape) => ({ shape, ...limit }));
}

export function awayFromEdges(
  spacing: Spacing,
  table: Pick<Table, 'width' | 'depth'>,
  which: 'an edge' | 'a long edge',
  distance: number,
): Clear[] {
  const edges: Compass[] = which === 'an edge' ? ['north', 'south', 'east', 'west'] : ['north', 'south'];
  const lines = edges.map((edge) => band(table, edge, 0, 0));
  return distance > 0 ? awayFrom(spacing, which, lines, distance) : [];
}

/** Keeps a round base in one of some areas. */
export function inOneOf(areas: readonly Shape[], counts: Counts, radius: Length, reason: Reason): Inside {
  if (counts === 'wholly') return { kind: 'inside', ...reason, shapes: areas };
  const shapes = counts === 'partly' ? areas.flatMap((area) => widened(area, radius)) : areas;
  return { kind: 'inside', ...reason, shapes, byCentre: true };
}

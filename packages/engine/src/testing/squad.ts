import type { Point } from '@sandtable/geometry';
import type { Constraint, FormationInput } from '../index.ts';
import { onTable } from './ground.ts';

export const BASE = 500;
export const LINK = 2000;
export const PACE = 8000;

/** Bases in a line from west to east, with gaps of half a link. */
export function line(x: number, y: number, count: number): Point[] {
  return Array.from({ length: count }, (_, index) => ({ x: x + index * 2000, y }));
}

/** A formation that stands on these points or, given a number, so many that are to be set down. */
export function squad(
  from: readonly Point[] | number,
  constraints: readonly Constraint[] = [],
  groups: 1 | 2 = 1,
): FormationInput {
  const isStanding = typeof from !== 'number';
  return {
    kind: 'formation',
    members: Array.from({ length: isStanding ? from.length : from }, (_, index) => `m${index}`),
    radius: BASE,
    march: isStanding ? { from, allowance: { rule: 'pace', length: PACE, name: 'Its pace' } } : null,
    cohesion: { rule: 'links', text: 'Not linked', distance: LINK, groups },
    constraints: [onTable, ...constraints],
    landmarks: [],
  };
}

// How tall terrain is, and how tall a unit stands on it.
import type { Terrain } from '@sandtable/engine';
import { areApart, areaCovered, type Shape } from '@sandtable/geometry';
import { once } from '../common/once.ts';
import type { Look } from './looks.ts';
import type { RegimentsState, Unit } from './state.ts';
import { blockOf, heightOf } from './units.ts';

/** In the 2nd edition, and in the 3rd. */
export const TERRAIN_HEIGHTS: Readonly<Record<Look, readonly [number, number]>> = {
  farmhouse: [4, 6],
  tower: [4, 6],
  wood: [2, 7],
  hill: [2, 3],
  pond: [0, 0],
  wall: [0, 2],
  hedge: [0, 2],
  'open-hill': [1, 3],
};

/** A share that is this near to a half is a half, however the table lies. */
const ROUNDING = 1e-7;

export function terrainHeight(
  { edition }: Pick<RegimentsState, 'edition'>,
  { look, height }: Terrain,
): number {
  return height ?? TERRAIN_HEIGHTS[look as Look][edition === 3 ? 1 : 0];
}

/** How much of a unit is in any of these shapes, from 0 to 1. */
export function shareIn(unit: Unit, shapes: readonly Shape[]): number {
  const block = blockOf(unit);
  const under = shapes.filter((shape) => !areApart(block, shape, 0));
  return under.length > 0 ? areaCovered(block, under) / (block.width * block.depth) : 0;
}

const hillsIn = once((terrain: readonly Terrain[]) => terrain.filter(({ kind }) => kind === 'hill'));

/** The height of the hill that most of a unit is on. Where hills meet, it is the greatest that most of it is up to. */
export function hillUnder(state: RegimentsState, unit: Unit): number | undefined {
  if (!unit.at) return undefined;
  const hills = hillsIn(state.table.terrain).filter(({ shape }) => !areApart(blockOf(unit), shape, 0));
  if (hills.length === 0) return undefined;
  const asHighAs = (height: number): Shape[] =>
    hills.filter((hill) => terrainHeight(state, hill) >= height).map(({ shape }) => shape);
  return [...new Set(hills.map((hill) => terrainHeight(state, hill)))]
    .sort((a, b) => b - a)
    .find((height) => shareIn(unit, asHighAs(height)) > 0.5 + ROUNDING);
}

/** Its height, with that of any hill. */
export function standingHeight(state: RegimentsState, unit: Unit): number {
  return heightOf(unit) + (hillUnder(state, unit) ?? 0);
}

import type { Table } from '@sandtable/engine';
import { distanceTo, INCH } from '@sandtable/geometry';
import { mix, type Random } from './random.ts';

/** For each distance along the table, how far down it the middle of the dirt track lies. In inches. */
export type Track = (x: number) => number;

export const TRACK_REACH = 1.35;
const CANDIDATES = 60;

function anyTrack(random: Random, width: number, depth: number): Track {
  const start = depth * random.between(0.2, 0.8);
  const end = depth * random.between(0.2, 0.8);
  const sway = random.between(1, 2.4);
  const bend = random.between(4, 6.5);
  const phase = random.angle();
  return (x) => mix(start, end, x / width) + sway * Math.sin(x / bend + phase);
}

/** Tries many tracks across the table, and picks the one that crosses the least terrain. Tall terrain counts most. */
export function planTrack(random: Random, table: Table, tallKind: string): Track {
  const width = table.width / INCH;
  let best = { track: anyTrack(random, width, table.depth / INCH), blocked: Number.POSITIVE_INFINITY };
  for (let tried = 0; tried < CANDIDATES; tried++) {
    const track = anyTrack(random, width, table.depth / INCH);
    let blocked = 0;
    for (let x = 0; x <= width; x += 2) {
      for (const { shape, kind } of table.terrain) {
        const clearance = distanceTo(shape, { x: x * INCH, y: track(x) * INCH }) / INCH;
        blocked += Math.max(0, TRACK_REACH - clearance) * (kind === tallKind ? 5 : 1);
      }
    }
    if (blocked < best.blocked) best = { track, blocked };
  }
  return best.track;
}

import { baseOf } from '@sandtable/engine';
import { crosses, distance, type Point } from '@sandtable/geometry';
import { best } from '../common/best.ts';
import type { Cover } from './deeds.ts';
import type { DisksState, Unit } from './state.ts';
import { COVER, deeds, holds, isBuilding } from './town.ts';
import { ignoresTerrain, ravenOf } from './units.ts';

export interface Line {
  /** What blocks sight along it, if anything does. */
  readonly blockedBy: string | undefined;
  /** The best cover that its far end is in or behind. The Deed that it starts in gives none. */
  readonly cover: Cover;
}

export function lineBetween(state: DisksState, from: Point, to: Point): Line {
  const crossed = deeds(state).filter((deed) => !holds(deed, from) && crosses(deed.shape, from, to));
  const wall = crossed.find((deed) => isBuilding(deed) && !holds(deed, to));
  const raven = ravenOf(state);
  const isRavenBetween =
    raven &&
    [from, to].every((end) => distance(end, baseOf(raven).centre) > 0) &&
    crosses(baseOf(raven), from, to);
  return {
    blockedBy: wall ? `the ${wall.name}` : isRavenBetween ? raven.name : undefined,
    cover: best(crossed, ({ cover }) => COVER[cover])?.cover ?? 'open',
  };
}

export function lineOfFire(state: DisksState, from: Unit, to: Unit): Line {
  const line = lineBetween(state, baseOf(from).centre, baseOf(to).centre);
  return ignoresTerrain(to) ? { ...line, cover: 'open' } : line;
}

export function sees(state: DisksState, viewer: Unit, target: Unit): boolean {
  return !lineOfFire(state, viewer, target).blockedBy;
}

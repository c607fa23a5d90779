import { isSamePlace } from '../same-place.ts';
import type { StoryCrew } from './crew.ts';

export const LOCATIONS: readonly string[] = [
  'Dry Wells',
  'Glowmire',
  'Pylon Ridge',
  'The Stockyards',
  'The Tollway',
];

/** It belongs to nobody. */
export const WASTELAND = 'The Wasteland';

/** The five, and any other that the crew knows, since outside a campaign a host names the Location freely. */
export function locationsKnownTo({ story }: StoryCrew): string[] {
  const own = [...story.control, ...story.scouting, ...(story.phase?.game ? [story.phase.game] : [])];
  const all = [...LOCATIONS, ...own.map(({ location }) => location)];
  return all.filter(
    (place, index) =>
      !isSamePlace(place, WASTELAND) && all.findIndex((each) => isSamePlace(each, place)) === index,
  );
}

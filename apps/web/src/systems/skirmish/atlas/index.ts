import type { Atlas, Site, Spot } from '../../atlas.ts';
import { Ground } from './Ground.tsx';
import { LANDMARKS, Landmarks } from './Landmarks.tsx';
import { blob } from './shapes.ts';

/** West of the landmark. Each has a twin in the east. */
const PITCHES: readonly Spot[] = [
  [-134, 52],
  [-152, 20],
  [-150, -16],
  [-132, 84],
  [-134, -48],
];

function siteAt([x, y]: Spot): Site {
  return {
    border: blob([x, y - 2], 184, 140, 0.07, 22),
    plaque: [x, y + 32],
    flag: [x + 138, y - 60],
    pitches: PITCHES.flatMap(([across, down]): Spot[] => [
      [x + across, y + down],
      [x - across, y + down],
    ]),
  };
}

export const atlas: Atlas = {
  Ground,
  Landmarks,
  sites: Object.fromEntries(LANDMARKS.map(({ name, at }) => [name, siteAt(at)])),
  wilds: { name: 'The Wasteland', at: [614, 418] },
};

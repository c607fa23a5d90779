import type { Look as AnyLook } from '../files/layout-file.ts';

/** How tall each class of terrain is. */
export const TERRAIN_HEIGHTS = { blocking: 4, difficult: 2, obstacle: 0 } as const;
export type TerrainClass = keyof typeof TERRAIN_HEIGHTS;

/** What terrain can be drawn as, with the name, the class and the usual size that go with it. */
export const LOOKS = {
  farmhouse: { name: 'farmhouse', kind: 'blocking', size: [5, 3.5] },
  tower: { name: 'tower', kind: 'blocking', size: 3.5 },
  wood: { name: 'wood', kind: 'difficult', size: 8 },
  hill: { name: 'rough hill', kind: 'difficult', size: [9, 6] },
  wall: { name: 'wall', kind: 'obstacle', size: [6, 0.6] },
  hedge: { name: 'hedge', kind: 'obstacle', size: [7, 0.8] },
} as const satisfies Record<string, AnyLook & { kind: TerrainClass }>;

export type Look = keyof typeof LOOKS;

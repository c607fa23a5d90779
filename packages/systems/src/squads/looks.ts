import type { Look as AnyLook } from '../files/layout-file.ts';

type TerrainClass = 'blocking' | 'cover';

/** What terrain can be drawn as, with the name, the class and the usual size that go with it. */
export const LOOKS = {
  ruin: { name: 'ruin', kind: 'blocking', size: [6, 4] },
  monolith: { name: 'monolith', kind: 'blocking', size: [6, 1.8] },
  crystals: { name: 'crystals', kind: 'blocking', size: 4 },
  crater: { name: 'crater', kind: 'cover', size: 6 },
  fungus: { name: 'fungus grove', kind: 'cover', size: 7 },
  rubble: { name: 'rubble', kind: 'cover', size: [7, 4] },
} as const satisfies Record<string, AnyLook & { kind: TerrainClass }>;

export type Look = keyof typeof LOOKS;

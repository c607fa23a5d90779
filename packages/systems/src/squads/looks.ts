export type TerrainClass = 'blocking' | 'cover';

/** What terrain can be drawn as, with the name and class that go with it. */
export const LOOKS = {
  ruin: { name: 'ruin', kind: 'blocking' },
  monolith: { name: 'monolith', kind: 'blocking' },
  crystals: { name: 'crystals', kind: 'blocking' },
  crater: { name: 'crater', kind: 'cover' },
  fungus: { name: 'fungus grove', kind: 'cover' },
  rubble: { name: 'rubble', kind: 'cover' },
} as const satisfies Record<string, { name: string; kind: TerrainClass }>;

export type Look = keyof typeof LOOKS;

/** What terrain can be drawn as, with the name, the class and the usual size that go with it. */
export const LOOKS = {
  shack: { name: 'shack', kind: 'tall', size: [4, 3] },
  ruin: { name: 'ruin', kind: 'tall', size: [3.6, 3] },
  container: { name: 'freight container', kind: 'tall', size: [5, 2] },
  truck: { name: 'wrecked truck', kind: 'tall', size: [4.6, 1.9] },
  tank: { name: 'water tank', kind: 'tall', size: 2 },
  rocks: { name: 'rock outcrop', kind: 'tall', size: 2.6 },
  sandbags: { name: 'sandbags', kind: 'low', size: [3, 0.6] },
  fence: { name: 'fence', kind: 'low', size: [4, 0.3] },
  crates: { name: 'crates', kind: 'low', size: [1.5, 1.2] },
  tyres: { name: 'tyres', kind: 'low', size: 1.5 },
  scrub: { name: 'scrub', kind: 'low', size: 2 },
} as const;

export type Look = keyof typeof LOOKS;

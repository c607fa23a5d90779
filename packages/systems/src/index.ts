import type { Rules } from '@sandtable/engine';

const loaders = new Map<string, () => Promise<Rules>>([
  ['skirmish', async () => (await import('./skirmish/rules.ts')).skirmishRules],
  ['disks', async () => (await import('./disks/rules.ts')).disksRules],
  ['regiments', async () => (await import('./regiments/rules.ts')).regimentsRules],
  ['squads', async () => (await import('./squads/rules.ts')).squadsRules],
]);

/** A system's rules alone, without its files and their readers: all that a browser needs. */
export async function loadRules(systemId: string): Promise<Rules> {
  const load = loaders.get(systemId);
  if (!load) throw new Error(`There is no game system named ${systemId}`);
  return load();
}

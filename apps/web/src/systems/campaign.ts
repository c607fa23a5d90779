import type { Atlas } from './atlas.ts';

/** The system whose forces play campaigns. */
export const CAMPAIGN_SYSTEM = 'skirmish';

export async function loadAtlas(): Promise<Atlas> {
  return (await import('./skirmish/atlas/index.ts')).atlas;
}

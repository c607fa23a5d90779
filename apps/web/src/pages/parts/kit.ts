import type { Seat } from '@sandtable/engine';
import type { ScenarioDetail } from '@sandtable/protocol';
import { getScenario } from '../../net/api.ts';
import { loadArt } from '../../systems/index.ts';
import type { Art } from '../../systems/skin.ts';

/** A scenario with the art that draws it: all that a page needs to present one. */
export interface Kit extends ScenarioDetail {
  readonly art: Art;
}

export function isSolo({ scenario }: Kit): boolean {
  return scenario.roles.length === 1;
}

/** What a seat is called. The one that a solo scenario has no role for is the table's. */
export function roleOf({ scenario }: Kit, seat: Seat): string {
  return scenario.roles[seat] ?? 'The table';
}

export async function loadKit(scenarioId: string): Promise<Kit> {
  const detail = await getScenario(scenarioId);
  return { ...detail, art: await loadArt(detail.system.id) };
}

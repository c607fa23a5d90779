import type { System } from '@sandtable/engine';
import type { Campaign, OpenSystem } from '@sandtable/systems/files';
import { HttpError } from '../../common/http-error.ts';
import { storiesOf } from '../../storage/saved-force.ts';

export interface CampaignRules {
  readonly system: OpenSystem;
  readonly rules: Campaign;
}

/** Those of one system, or else of the first that has a campaign. */
export async function campaignRules(systems: readonly System[], id?: string): Promise<CampaignRules> {
  const system = systems.find((each) => storiesOf(each) && each.id === (id ?? each.id));
  const rules = await (system && storiesOf(system))?.loadCampaign();
  if (!rules) throw new HttpError(400, 'This server has no game system with that campaign');
  return { system: system as OpenSystem, rules };
}

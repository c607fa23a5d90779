// The campaign: what happens to crews between games. Only `stories.loadCampaign` imports this, so a browser fetches it on demand.
import type { Campaign } from '../../files/campaign.ts';
import { chooseBefore, prepare, preparedGame, stepBefore } from './before/index.ts';
import { PLAIN_SCENARIO } from './before/terms.ts';
import { cardsOf } from './cards.ts';
import { enlist } from './enlist.ts';
import { LOCATIONS } from './locations.ts';
import { choose, stepOf } from './phase.ts';
import { record } from './record.ts';
import { adviseBefore } from './rival/before.ts';
import { advise } from './rival/story-phase.ts';
import { hasStake, withFreeStake } from './stake.ts';
import { summaryOf } from './summary.ts';

export const campaign: Campaign = {
  locations: LOCATIONS,
  openingScenario: PLAIN_SCENARIO,
  enlist,
  record,
  hasStake,
  withFreeStake,
  summaryOf,
  cardsOf,
  stepOf,
  choose,
  advise,
  prepare,
  stepBefore,
  chooseBefore,
  adviseBefore,
  preparedGame,
};

import type { TermsChange } from '@sandtable/protocol';
import { HttpError } from '../../common/http-error.ts';
import type { StoredCampaign } from '../../storage/campaigns.ts';
import type { CampaignRules } from './rules.ts';

export interface CampaignChoices {
  readonly rounds?: number | undefined;
  readonly challenges?: boolean | undefined;
}

export const TAKES_NO_SCENARIOS = new HttpError(
  400,
  'A campaign takes “rounds” in place of “scenarios”, since its crews pick each game',
);

export function newCampaign({ system, rules }: CampaignRules, games: number | undefined): StoredCampaign {
  if (games === undefined)
    throw new HttpError(400, 'A campaign needs “rounds”: how many games each crew plays');
  return {
    system: system.id,
    locations: rules.locations,
    games,
    challenges: true,
    isSolo: false,
    offers: [],
  };
}

/** Undefined for an event of another format. */
export function campaignWith(
  campaign: StoredCampaign | undefined,
  { rounds, challenges }: CampaignChoices,
  { format, forceSize }: TermsChange,
): StoredCampaign | undefined {
  if (format && (format === 'campaign') !== !!campaign)
    throw new HttpError(409, 'An event cannot become a campaign, or stop being one. Make a new event');
  if (!campaign) {
    if (rounds === undefined && challenges === undefined) return undefined;
    throw new HttpError(400, 'Only a campaign takes “rounds” and “challenges”');
  }
  if (forceSize) throw new HttpError(400, 'A campaign takes no “forceSize”, since its crews grow');
  return {
    ...campaign,
    games: rounds ?? campaign.games,
    challenges: challenges ?? campaign.challenges,
    offers: challenges === false ? [] : campaign.offers,
  };
}

import type { ComponentProps, VNode } from 'preact';
import { CampaignMap } from '../../../components/campaign/CampaignMap.tsx';
import { Failure } from '../../../components/Failure.tsx';
import { loadAtlas } from '../../../systems/campaign.ts';
import { useLoaded } from '../../../ui/useLoaded.ts';

/** The map, as wide as its place on a page. */
export function PageMap(props: Omit<ComponentProps<typeof CampaignMap>, 'atlas'>): VNode {
  const { value: atlas, error } = useLoaded(loadAtlas);
  return (
    <div class="page-map">{atlas ? <CampaignMap atlas={atlas} {...props} /> : <Failure error={error} />}</div>
  );
}

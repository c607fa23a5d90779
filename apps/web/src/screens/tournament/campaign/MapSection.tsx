import { Flag, Tent } from 'lucide';
import type { VNode } from 'preact';
import { ClaimLine } from '../../../components/campaign/CampaignMap.tsx';
import { describeGrip, holdingsOf, isCampaign } from '../../../components/campaign/holdings.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { PrintButton } from '../PrintButton.tsx';
import type { SectionProps } from '../section.ts';
import { PageMap } from './PageMap.tsx';

/** The map, and under it every crew's Control in words. */
export function MapSection({ view, only }: SectionProps): VNode | null {
  if (!isCampaign(view)) return null;
  return (
    <section class="section" aria-label="Map">
      <PageMap view={view} />
      <header>
        <p class="muted map-key">
          <span>
            <Icon of={Flag} /> Most Control
          </span>
          <span>
            <Icon of={Tent} /> Home Turf
          </span>
          <span>Each border is shared out by Control.</span>
        </p>
        <div class="no-print">
          <PrintButton />
        </div>
      </header>
      <ul class="map-ledger" aria-label="Control of each Location">
        {holdingsOf(view).map((holding) => (
          <li key={holding.location} class="card">
            <header>
              <h3>{holding.location}</h3>
              <p class="small-print">{describeGrip(holding)}</p>
            </header>
            <ol>
              {holding.claims
                .filter(({ crew }) => only?.has(crew.entrant) ?? true)
                .map((claim) => (
                  <ClaimLine key={claim.crew.entrant} claim={claim} />
                ))}
            </ol>
          </li>
        ))}
      </ul>
    </section>
  );
}

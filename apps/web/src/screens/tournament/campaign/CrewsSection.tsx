import { ChevronLeft, ScrollText } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Banner, bannersOf, isCampaign } from '../../../components/campaign/holdings.ts';
import { Crest } from '../../../components/campaign/Livery.tsx';
import { fragmentUrl, useFragment } from '../../../components/useFragment.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { PrintButton } from '../PrintButton.tsx';
import type { SectionProps } from '../section.ts';
import { CrewCard } from './CrewCard.tsx';
import { LazyCrew } from './LazyCrew.tsx';

function OneCrew({ view, own, crew }: SectionProps & { crew: Banner }): VNode {
  const { entrant, livery, name, player } = crew;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [entrant]);
  return (
    <section class="section one-crew" aria-label="Crews">
      <header>
        <div>
          <h2 ref={heading} tabIndex={-1}>
            <Crest livery={livery} /> <bdi>{name}</bdi>
          </h2>
          <p class="muted">
            Led by <bdi>{player}</bdi>
          </p>
        </div>
        <div class="button-row no-print">
          <a class="button quiet" href={fragmentUrl('crews')}>
            <Icon of={ChevronLeft} /> All crews
          </a>
          <PrintButton />
        </div>
      </header>
      {/* It is fetched again whenever its figures change. */}
      <LazyCrew key={JSON.stringify(crew)} tournament={view.id} entrant={entrant} isOwn={entrant === own} />
    </section>
  );
}

/** Every crew, or the sheet of the one that the address names, as `#crews/ID`. */
export function CrewsSection(props: SectionProps): VNode | null {
  const { view, own, only } = props;
  const [, wanted] = useFragment().split('/');
  if (!isCampaign(view)) return null;
  const crews = bannersOf(view);
  const opened = crews.find(({ entrant }) => entrant === wanted);
  if (opened && view.status !== 'waiting') return <OneCrew {...props} crew={opened} />;
  return (
    <section class="section" aria-label="Crews">
      <ul class="crew-cards">
        {crews
          .filter(({ entrant }) => only?.has(entrant) ?? true)
          .map((crew) => (
            <CrewCard key={crew.entrant} crew={crew} isLit={crew.entrant === own}>
              <a class="button" href={fragmentUrl(`crews/${crew.entrant}`)}>
                <Icon of={ScrollText} /> Roster and story
              </a>
            </CrewCard>
          ))}
      </ul>
    </section>
  );
}

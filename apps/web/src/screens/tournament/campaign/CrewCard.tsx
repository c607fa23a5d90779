import type { ComponentChildren, VNode } from 'preact';
import type { Banner } from '../../../components/campaign/holdings.ts';
import { Crest } from '../../../components/campaign/Livery.tsx';
import { Figures } from '../../../components/story/Figures.tsx';

interface Props {
  readonly crew: Banner;
  readonly isLit?: boolean;
  /** What can be done about it. */
  readonly children: ComponentChildren;
}

/** A crew and its figures, as an item of `.crew-cards`. */
export function CrewCard({ crew, isLit = false, children }: Props): VNode {
  const { livery, name, player, tier, reputation, caps, experience, gamesLeft, home, isRetired } = crew;
  const figures = { Reputation: reputation, Caps: caps, Experience: experience, 'Games left': gamesLeft };
  return (
    <li class="card crew-card" data-lit={isLit} aria-label={player}>
      <header>
        <Crest livery={livery} />
        <div>
          <h3 class="one-line">
            <bdi>{name}</bdi>
          </h3>
          <p class="small-print one-line">
            {player !== name && (
              <>
                <bdi>{player}</bdi> ·{' '}
              </>
            )}
            {[isRetired ? 'Retired' : `Tier ${tier}`, home].filter(Boolean).join(' · ')}
          </p>
        </div>
      </header>
      <Figures of={figures} />
      <div class="button-row no-print">{children}</div>
    </li>
  );
}

import { Swords, Tent } from 'lucide';
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { type Atlas, SHEET, type Spot } from '../../systems/atlas.ts';
import { Icon } from '../../ui/Icon.tsx';
import {
  type Banner,
  bannersOf,
  type CampaignEvent,
  type Claim,
  describeGrip,
  gamesAt,
  type Holding,
  holderOf,
  holdingsOf,
} from './holdings.ts';
import { Crest, colourOf, LiveryPattern } from './Livery.tsx';
import { Camp, Territory } from './Territory.tsx';
import './CampaignMap.css';

const MOST_CLAIMS = 3;

function Layer({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg viewBox={`0 0 ${SHEET.width} ${SHEET.height}`} aria-hidden="true">
      {children}
    </svg>
  );
}

function pinnedAt([x, y]: Spot): CSSProperties {
  return { left: `${(100 * x) / SHEET.width}%`, top: `${(100 * y) / SHEET.height}%` };
}

export function ClaimLine({ claim: { crew, points, isHome } }: { claim: Claim }): VNode {
  return (
    <li class="claim">
      <Crest livery={crew.livery} />
      <bdi class="one-line">{crew.title}</bdi>
      {isHome && (
        <span role="img" aria-label="Home Turf">
          <Icon of={Tent} size="1em" />
        </span>
      )}
      <b>{points}</b>
    </li>
  );
}

function Fighting({ games }: { games: number }): VNode | null {
  if (games === 0) return null;
  return (
    <span class="map-fighting">
      <Icon of={Swords} size="1em" /> {games > 1 ? `${games} games on` : 'Game on'}
    </span>
  );
}

function Plaque({ holding, at, games }: { holding: Holding; at: Spot; games: number }): VNode {
  const { location, claims, leaders } = holding;
  const holder = holderOf(holding);
  const more = claims.length - MOST_CLAIMS;
  return (
    <div
      class="map-plaque"
      style={{ '--holder': holder && colourOf(holder.livery), ...pinnedAt(at) }}
      data-contested={leaders.length > 1}
    >
      <Fighting games={games} />
      <b>{location}</b>
      <ol>
        {claims.slice(0, MOST_CLAIMS).map((claim) => (
          <ClaimLine key={claim.crew.entrant} claim={claim} />
        ))}
      </ol>
      <small>
        {describeGrip(holding)}
        {more > 0 && <span> · {more} more</span>}
      </small>
    </div>
  );
}

interface Props {
  readonly view: CampaignEvent;
  readonly atlas: Atlas;
  /** Lets a pointer pick a Location. Whoever gives it also offers the same choices as buttons. */
  readonly picker?: {
    readonly open: readonly string[];
    readonly picked: string | undefined;
    onPick(location: string): void;
  };
}

function summarise(holding: Holding): string {
  const names = holding.leaders.map(({ crew }) => crew.title).join(' and ');
  return `${holding.location}: ${[names, describeGrip(holding).toLowerCase()].filter(Boolean).join(', ')}.`;
}

/** Who has Control of each Location. Its parent sets the font's size to a 75th of its width. */
export function CampaignMap({ view, atlas: { Ground, Landmarks, sites, wilds }, picker }: Props): VNode {
  const id = useId();
  // The same nodes each time, so that the artwork is drawn once.
  const [ground, landmarks] = useMemo(() => [<Ground key="ground" />, <Landmarks key="landmarks" />], []);
  const holdings = holdingsOf(view);
  const paintOf = ({ livery }: Banner): string => `url(#${id}-${livery})`;
  const places = holdings.flatMap((holding) => {
    const site = sites[holding.location];
    return site ? { key: holding.location, site, holding } : [];
  });

  return (
    <div class="campaign-map" role="img" aria-label={`Map. ${holdings.map(summarise).join(' ')}`}>
      <Layer>{ground}</Layer>
      <Layer>
        {bannersOf(view).map(({ livery }) => (
          <LiveryPattern key={livery} id={`${id}-${livery}`} livery={livery} />
        ))}
        {places.map(({ key, ...place }) => (
          <Territory key={key} {...place} paintOf={paintOf} />
        ))}
        {landmarks}
        {places.map(({ key, ...place }) => (
          <Camp key={key} {...place} paintOf={paintOf} />
        ))}
      </Layer>
      <div class="map-wilds" style={pinnedAt(wilds.at)}>
        <b>{wilds.name}</b>
        <Fighting games={gamesAt(view, wilds.name)} />
      </div>
      {picker && (
        <Layer>
          {places
            .filter(({ key }) => picker.open.includes(key))
            .map(({ key, site }) => (
              // biome-ignore lint/a11y/noStaticElementInteractions: the keys have a button for each
              <path
                key={key}
                class="map-target"
                d={site.border}
                data-location={key}
                data-picked={key === picker.picked}
                onClick={() => picker.onPick(key)}
              />
            ))}
        </Layer>
      )}
      {places.map(({ key, site, holding }) => (
        <Plaque key={key} holding={holding} at={site.plaque} games={gamesAt(view, key)} />
      ))}
    </div>
  );
}

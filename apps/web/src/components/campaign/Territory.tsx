import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { Site } from '../../systems/atlas.ts';
import { type Banner, type Holding, holderOf } from './holdings.ts';
import { colourOf } from './Livery.tsx';

const INK = '#20180f';

interface Props {
  readonly site: Site;
  readonly holding: Holding;
  /** The fill that is a crew's livery. */
  paintOf(crew: Banner): string;
}

function Tint({ border, colour }: { border: string; colour: string }): VNode {
  const id = useId();
  return (
    <>
      <radialGradient id={id}>
        <stop offset="0.4" stop-color={colour} stop-opacity="0.08" />
        <stop offset="1" stop-color={colour} stop-opacity="0.6" />
      </radialGradient>
      <path d={border} fill={`url(#${id})`} />
    </>
  );
}

/** A Location's ground takes its holder's colour, and its border is shared out by Control. */
export function Territory({ site: { border }, holding, paintOf }: Props): VNode {
  const { claims } = holding;
  const holder = holderOf(holding);
  const pointsBefore = (index: number): number =>
    claims.slice(0, index).reduce((sum, { points }) => sum + points, 0);
  const total = pointsBefore(claims.length);
  if (total === 0)
    return (
      <path d={border} fill="none" stroke={INK} stroke-width="2" stroke-dasharray="3 8" opacity="0.55" />
    );
  return (
    <g fill="none">
      {holder && <Tint border={border} colour={colourOf(holder.livery)} />}
      <path d={border} stroke={INK} stroke-width="14" />
      {claims.map(({ crew, points }, index) => (
        <path
          key={crew.entrant}
          d={border}
          pathLength={1000}
          stroke={paintOf(crew)}
          stroke-width="10.5"
          stroke-dasharray={claims.length > 1 ? `${(1000 * points) / total - 3} 1000` : undefined}
          stroke-dashoffset={(-1000 * pointsBefore(index)) / total}
        />
      ))}
    </g>
  );
}

const MOST_FLAGS = 3;

/** The leaders' flags, and a tent for each crew whose Home Turf it is. */
export function Camp({ site: { flag, pitches }, holding: { claims, leaders }, paintOf }: Props): VNode {
  const flags = leaders.slice(0, MOST_FLAGS);
  const residents = claims.filter(({ isHome }) => isHome).slice(0, pitches.length);
  const drop = flags.length > 1 ? 17 : 32;
  return (
    <g stroke={INK} stroke-width="1.6" stroke-linejoin="round">
      <g transform={`translate(${flag})`}>
        {flags.map(({ crew }, index) => (
          <path
            key={crew.entrant}
            d={`M0 ${-76 + index * (drop + 2)}q13-6 26 0t26 0l-9 ${drop / 2} 9 ${drop / 2}q-13 6-26 0t-26 0z`}
            fill={paintOf(crew)}
          />
        ))}
        {flags.length > 0 && <path d="M0 0v-82" stroke-width="3" stroke-linecap="round" />}
      </g>
      {residents.map(({ crew }, index) => (
        <g key={crew.entrant} transform={`translate(${pitches[index]})`}>
          <path d="M-16 0L0-25 16 0zM0-25l3-5M0-25l-3-5" fill={paintOf(crew)} />
          <path d="M-4 0l4-10L4 0z" fill={INK} />
        </g>
      ))}
    </g>
  );
}

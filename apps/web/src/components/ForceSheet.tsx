import type { Force } from '@sandtable/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { imageUrl, showsPictures } from '../library/pictures/images.ts';
import { loadSkin } from '../systems/index.ts';
import { useLoaded } from '../ui/useLoaded.ts';
import { Failure } from './Failure.tsx';
import './ForceSheet.css';

interface Props {
  readonly bundle: { readonly system: { readonly id: string } };
  readonly force: Force | null | undefined;
  /** The id of the game that serves the force's pictures. Without it, they are left out. */
  readonly game?: string;
  /** The force is no game's, and holds its pictures itself. */
  readonly hasPictures?: boolean;
  /** The reader has asked for the list, so it starts open on any screen. */
  readonly isOpen?: boolean;
}

/** On a smaller screen a ready-made list starts collapsed, since it would push the other choices far down. */
const WIDE_SCREEN = '(min-width: 60rem)';

/** The list of a force's units, drawn by its system. */
export function ForceSheet({ bundle, force, game, hasPictures = !!game, isOpen }: Props): VNode | null {
  const { value: skin, error } = useLoaded(() => loadSkin(bundle.system.id));
  const [isWide] = useState(() => matchMedia(WIDE_SCREEN).matches);
  if (error) return <Failure error={error} />;
  if (!force || !skin) return null;
  const pictures = (hasPictures && showsPictures().value && force.pictures) || [];
  return (
    <details class="force-sheet" open={isOpen || isWide || force.custom}>
      <summary>
        The list of <bdi>{force.name}</bdi>
      </summary>
      <skin.ForceList force={force} />
      {pictures.length > 0 && (
        <ul class="force-gallery">
          {pictures.map(({ unit, image }) => (
            <li key={unit}>
              <img src={imageUrl(image, game)} alt={unit} title={unit} />
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}

/** Another player's list, under a heading. */
export function TheirForce({ whose, ...props }: Props & { whose: string; force: Force }): VNode {
  const { name, summary, custom } = props.force;
  return (
    <section class="their-force" aria-label={whose}>
      <header>
        <p class="eyebrow">{whose}</p>
        <h2 dir="auto">{name}</h2>
        <p class="muted" dir="auto">
          {summary}
        </p>
        {custom && (
          <p class="muted">This is their own list. It keeps the game’s limits, but they set its costs.</p>
        )}
      </header>
      <ForceSheet {...props} />
    </section>
  );
}

/** Undefined unless the two forces are built for different game sizes. */
export function unevenSizeWarning(
  own: Force | null | undefined,
  theirs: Force | null | undefined,
): string | undefined {
  const isUneven = own && theirs && own.size !== theirs.size;
  return isUneven ? `An uneven game: your ${own.size} points against their ${theirs.size}.` : undefined;
}

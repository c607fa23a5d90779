import type { ComponentChildren, VNode } from 'preact';
import './PieceFrame.css';

interface Props {
  readonly name: string;
  readonly portrait: VNode;
  /** A few words each, for the line under its name. */
  readonly notes: readonly (string | null | undefined | false)[];
  readonly children: ComponentChildren;
}

/** The card that tells of one piece, under its portrait and its name. */
export function PieceFrame({ name, portrait, notes, children }: Props): VNode {
  return (
    <section class="card piece-card" aria-label={name}>
      <header>
        {portrait}
        <div>
          <h3>
            <bdi>{name}</bdi>
          </h3>
          <p class="muted">{notes.filter(Boolean).join(' · ')}</p>
        </div>
      </header>
      {children}
    </section>
  );
}

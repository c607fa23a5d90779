import type { ComponentChildren, VNode } from 'preact';
import './GameList.css';

interface Props {
  readonly title: string;
  /** Shown beside the title. */
  readonly beside?: ComponentChildren;
  /** Its items. */
  readonly children: ComponentChildren;
}

export function GameList({ title, beside, children }: Props): VNode {
  return (
    <section class="game-list" aria-label={title}>
      <div class="game-list-heading">
        <h2>{title}</h2>
        {beside}
      </div>
      <ul>{children}</ul>
    </section>
  );
}

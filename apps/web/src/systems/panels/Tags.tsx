import type { VNode } from 'preact';
import './Tags.css';

export interface Tag {
  readonly label: string;
  /** The meaning, shown under the pointer. */
  readonly title?: string | undefined;
  readonly class?: string | undefined;
}

/** A row of short labels for a piece's conditions. */
export function Tags({ of }: { of: readonly Tag[] }): VNode {
  return (
    <span class="piece-tags">
      {of.map((tag) => (
        <b key={tag.label} class={tag.class} title={tag.title}>
          {tag.label}
        </b>
      ))}
    </span>
  );
}

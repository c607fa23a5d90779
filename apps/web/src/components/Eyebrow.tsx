import { Fragment, type VNode } from 'preact';

/** A line of facts over a page's heading. It breaks between them, and not within one. */
export function Eyebrow({ facts }: { facts: readonly string[] }): VNode {
  return (
    <p class="eyebrow">
      {facts.map((fact, index) => (
        <Fragment key={index}>
          <span class="eyebrow-fact">{index < facts.length - 1 ? `${fact} ·` : fact}</span>{' '}
        </Fragment>
      ))}
    </p>
  );
}

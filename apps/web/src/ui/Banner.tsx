import type { ComponentChildren, VNode } from 'preact';
import './Banner.css';

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly buttons?: ComponentChildren;
}

/** A message about the whole page, which stays in view as the page scrolls. */
export function Banner({ title, children, buttons }: Props): VNode {
  return (
    <div class="page-banner" role="alert">
      <p>
        <b>{title}</b> {children}
      </p>
      {buttons}
    </div>
  );
}

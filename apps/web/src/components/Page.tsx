import { UserRound } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { pageUrl } from '../browser/address.ts';
import { Icon } from '../ui/Icon.tsx';
import { useTitle } from '../ui/useTitle.ts';
import './Page.css';

interface Props {
  /** For the browser's tab. */
  readonly title: string;
  readonly class: string;
  readonly children: ComponentChildren;
}

/** The frame of every page but the table itself. */
export function Page({ title, class: className, children }: Props): VNode {
  useTitle(title);

  return (
    <div class="page">
      <header>
        <a class="wordmark" href={pageUrl('/')}>
          <img src={pageUrl('/favicon.svg')} alt="" />
          Sandtable
        </a>
        <a class="button quiet" href={pageUrl('/me')}>
          <Icon of={UserRound} /> You
        </a>
      </header>
      <main class={className}>{children}</main>
    </div>
  );
}

/** Why a request failed, announced when it appears. */
export function ErrorMessage({ text }: { text: string | undefined }): VNode | null {
  if (!text) return null;
  return (
    <p class="problem" role="alert">
      {text}
    </p>
  );
}

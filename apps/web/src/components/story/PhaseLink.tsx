import { BookOpen } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { Icon } from '../../ui/Icon.tsx';

/** Leads to the Story Phase that waits for a saved force. */
export function PhaseLink({ forceKey }: { forceKey: string }): VNode {
  return (
    <a class="button primary" href={pageUrl(`/story/${forceKey}`)}>
      <Icon of={BookOpen} /> Story Phase
    </a>
  );
}

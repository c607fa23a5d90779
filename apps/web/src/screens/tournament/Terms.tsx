import type { TournamentView } from '@sandtable/protocol';
import { Radio } from 'lucide';
import type { VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { CopyField } from '../../ui/CopyField.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { describeTerms } from './describe-terms.ts';

export function Terms({ view }: { view: TournamentView }): VNode {
  return (
    <section class="sheet" aria-label="Terms">
      <h2>Terms</h2>
      <dl class="terms">
        {describeTerms(view).map(([heading, text]) => (
          <div key={heading}>
            <dt class="small-print">{heading}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <CopyField label="Link to this event" value={pageUrl(`/event/${view.id}`)} />
      <a class="button" href={pageUrl(`/studio/${view.id}`)}>
        <Icon of={Radio} /> Stream this event
      </a>
    </section>
  );
}

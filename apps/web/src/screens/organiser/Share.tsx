import type { OrganiserView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { OnAir } from '../../components/tournament/OnAir.tsx';
import { organiserSecret } from '../../storage/organising.ts';
import { hasOwnLink } from '../../transport/organiser.ts';
import { CopyField } from '../../ui/CopyField.tsx';

export function Share({ view }: { view: OrganiserView }): VNode {
  const hasSecret = hasOwnLink(view);
  return (
    <div class="organiser-pair">
      <section class="sheet" aria-label="Links">
        <h2>Links</h2>
        <div class="stack">
          <CopyField label="The event’s page" value={view.links.page} primary />
          <p class="small-print">For players and spectators: sign-up, pairings, live tables and standings.</p>
        </div>
        <div class="stack">
          {hasSecret && <CopyField label="The organiser’s link" value={view.links.organiser} secret />}
          <p class="small-print">
            {hasSecret
              ? 'Whoever has it can run the event and rule on its games. Keep a copy, and give it only to your judges.'
              : 'The organiser’s link, for other judges, is on the device that made the event.'}
          </p>
        </div>
      </section>
      <OnAir tournament={view} secret={organiserSecret(view.id)} />
    </div>
  );
}

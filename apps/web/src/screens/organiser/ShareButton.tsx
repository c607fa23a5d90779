import type { OrganiserView } from '@sandtable/protocol';
import { Share2 } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { hasOwnLink } from '../../transport/organiser.ts';
import { Button } from '../../ui/Button.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';

export function ShareButton({ view }: { view: OrganiserView }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={Share2} label="Share" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Share" onClose={() => setOpen(false)}>
          <div class="stack">
            <CopyField label="The event’s page" value={view.links.page} primary />
            <p class="small-print">
              For players and spectators: sign-up, pairings, live tables and standings.
            </p>
          </div>
          {hasOwnLink(view) ? (
            <div class="stack">
              <CopyField label="The organiser’s link" value={view.links.organiser} secret />
              <p class="small-print">
                Whoever has it can run the event and rule on its games. Keep a copy, and give it only to your
                judges.
              </p>
            </div>
          ) : (
            <p class="small-print">
              The organiser’s link, for other judges, is on the device that made the event.
            </p>
          )}
        </Dialog>
      )}
    </>
  );
}

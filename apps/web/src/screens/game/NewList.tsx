import type { Force } from '@sandtable/engine';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { TheirForce } from '../../components/ForceSheet.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import '../../components/tournament/ListDialog.css';
import './NewList.css';

export interface NewListProps {
  readonly system: string;
  readonly force: Force;
  /** The button that agrees to it. */
  readonly children: ComponentChildren;
}

/** The changed list that an opponent would bring to a rematch, which must be opened to be accepted. */
export function NewList({ system, force, children }: NewListProps): VNode {
  // If the list changes again, the dialog closes, so that the new one is not accepted unread.
  const [opened, setOpened] = useState<string>();
  const list = JSON.stringify(force);
  return (
    <>
      <Button look="primary" label="See their new list" onClick={() => setOpened(list)} />
      {opened === list && (
        <Dialog
          title="Their list has changed"
          class="list-dialog new-list"
          onClose={() => setOpened(undefined)}
        >
          <TheirForce whose="For the rematch" bundle={{ system: { id: system } }} force={force} isOpen />
          <div class="button-row">{children}</div>
        </Dialog>
      )}
    </>
  );
}

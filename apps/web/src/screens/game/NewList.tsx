import type { Force, ForceChange } from '@sandtable/engine';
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
  readonly changes: readonly ForceChange[];
  /** The button that agrees to it. */
  readonly children: ComponentChildren;
}

const KINDS: Readonly<Record<ForceChange['kind'], string>> = { new: 'New', gone: 'Gone', changed: 'Changed' };

function Changes({ changes }: Pick<NewListProps, 'changes'>): VNode {
  if (changes.length === 0) return <p>They have taken back the changes that you were shown.</p>;
  return (
    <ul class="list-changes" aria-label="What has changed">
      {changes.map(({ kind, name, details }, index) => (
        <li key={index} data-kind={kind}>
          <span class="list-change-kind">{KINDS[kind]}</span>{' '}
          <b>
            <bdi>{name}</bdi>
          </b>{' '}
          <ul class="muted">
            {details.map((detail, order) => (
              <li key={order}>{detail}</li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}

/** The changed list that an opponent would bring to a rematch, which must be opened to be accepted. */
export function NewList({ system, force, changes, children }: NewListProps): VNode {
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
          <Changes changes={changes} />
          <TheirForce whose="For the rematch" bundle={{ system: { id: system } }} force={force} isOpen />
          <div class="button-row">{children}</div>
        </Dialog>
      )}
    </>
  );
}

import type { Force } from '@sandtable/engine';
import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { Failure } from '../Failure.tsx';
import { ForceSheet } from '../ForceSheet.tsx';
import { useFetched } from '../useFetched.ts';
import './ListDialog.css';

interface Props {
  readonly title: string;
  readonly system: string;
  load(): Promise<Force>;
  onClose(): void;
  /** Shown under the list. */
  readonly children?: ComponentChildren;
}

/** An entrant's list, as a force sheet. */
export function ListDialog({ title, system, load, onClose, children }: Props): VNode {
  const { value: force, error } = useFetched(load);
  return (
    <Dialog title={title} class="list-dialog" onClose={onClose}>
      <p class="muted" dir="auto">
        {force ? force.summary : !error && 'Fetching the list…'}
      </p>
      <Failure error={error} />
      {force && <ForceSheet bundle={{ system: { id: system } }} force={force} hasPictures isOpen />}
      {children}
    </Dialog>
  );
}

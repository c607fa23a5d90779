import { LayoutList } from 'lucide';
import type { ComponentProps, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TablePicker } from './TablePicker.tsx';

/** Opens the table picker, which closes once a choice has been taken. */
export function PickerButton({
  label,
  onPick,
  ...picker
}: ComponentProps<typeof TablePicker> & { label: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button icon={LayoutList} label={label} aria-haspopup="dialog" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title="Feature a table" class="table-picker-dialog" onClose={close}>
          <TablePicker {...picker} onPick={(game) => onPick(game).then(close)} />
        </Dialog>
      )}
    </>
  );
}

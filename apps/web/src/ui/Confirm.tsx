import type { VNode } from 'preact';
import { Dialog } from './Dialog.tsx';

interface Props {
  /** The deed, which also names the button that does it. */
  readonly title: string;
  readonly text: string;
  /** Names the button that does not. */
  readonly no?: string;
  onYes(): void;
  onClose(): void;
}

export function Confirm({ title, text, no = 'Keep playing', onYes, onClose }: Props): VNode {
  const agree = (): void => {
    onYes();
    onClose();
  };
  return (
    <Dialog title={`${title}?`} onClose={onClose}>
      <p>{text}</p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={agree}>
          {title}
        </button>
        <button type="button" class="button" onClick={onClose}>
          {no}
        </button>
      </div>
    </Dialog>
  );
}

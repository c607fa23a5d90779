import { X } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from './Button.tsx';
import './Dialog.css';

interface Props {
  readonly title: string;
  readonly class?: string;
  /** Called for Escape, the close button and a press on the backdrop. */
  onClose(): void;
  readonly children: ComponentChildren;
}

/** A dialog that is removed while open does not restore the focus, so this does: soon, or before the next one opens. */
let restoreFocus: (() => void) | undefined;

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, class: look = '', onClose, children }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    restoreFocus?.();
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    return () => {
      if (!element?.open || !(opener instanceof HTMLElement)) return;
      restoreFocus ??= () => {
        restoreFocus = undefined;
        if (document.activeElement === document.body) opener.focus({ preventScroll: true });
      };
      queueMicrotask(restoreFocus);
    };
  }, []);

  // Closing the element, rather than only removing it, hands the focus back to what opened it.
  const close = (): void => dialog.current?.close();
  const closeIfBackdrop = (event: Event): void => {
    if (event.target === dialog.current) close();
  };

  return (
    <dialog
      ref={dialog}
      class={`dialog ${look}`}
      aria-labelledby={titleId}
      onClose={onClose}
      onMouseDown={closeIfBackdrop}
    >
      <div class="dialog-body">
        <h2 id={titleId}>
          <bdi>{title}</bdi>
        </h2>
        {children}
        <Button look="quiet dialog-close" icon={X} aria-label="Close" onClick={close} />
      </div>
    </dialog>
  );
}

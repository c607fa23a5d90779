import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly class?: string;
  readonly accept?: string;
  onFile(file: File): void;
  readonly children: ComponentChildren;
}

/** A button that asks for a file. */
export function FileButton({ class: look = 'button', accept, onFile, children }: Props): VNode {
  return (
    <label class={look}>
      {children}
      <input
        type="file"
        class="visually-hidden"
        accept={accept}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) onFile(file);
          // So that the same file can be chosen again, once it has been mended.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}

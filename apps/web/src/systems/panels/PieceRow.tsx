import type { Piece } from '@sandtable/engine';
import type { ComponentChildren, VNode } from 'preact';
import './PieceRow.css';

interface Props {
  readonly piece: Piece;
  readonly class: string;
  readonly current?: boolean;
  readonly children: ComponentChildren;
  onPoint(piece: Piece | null): void;
}

/** A list item that points its piece out on the table while it is hovered or focused. */
export function PieceRow({ piece, class: kind, current, children, onPoint }: Props): VNode {
  const point = (): void => onPoint(piece);
  const leave = (): void => onPoint(null);
  return (
    <li>
      <button
        type="button"
        class={`piece-row ${kind}`}
        aria-current={current}
        onPointerEnter={point}
        onPointerLeave={leave}
        onFocus={point}
        onBlur={leave}
        onClick={point}
      >
        {children}
      </button>
    </li>
  );
}

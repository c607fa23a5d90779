import type { Die } from '@sandtable/engine';
import type { VNode } from 'preact';
import './DieFace.css';

/** One die of a roll, as it fell. */
export function DieFace({
  sides,
  face,
  outcome,
  special,
}: { sides: number } & Pick<Die, 'face' | 'outcome' | 'special'>): VNode {
  const name = [special, face, outcome].filter(Boolean).join(' ');
  return (
    <span
      role="img"
      class={`die d${sides} ${outcome ?? ''} ${special ? 'special' : ''}`}
      title={name}
      aria-label={name}
    >
      {face}
    </span>
  );
}

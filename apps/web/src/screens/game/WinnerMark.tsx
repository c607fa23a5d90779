import type { GameState, Seat } from '@sandtable/engine';
import { Trophy } from 'lucide';
import type { VNode } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import './WinnerMark.css';

/** Stands by a side's name, next to the final score, if that side won or drew. */
export function WinnerMark({ state: { result }, seat }: { state: GameState; seat: Seat }): VNode | null {
  if (result?.winner === null) return <strong class="winner-mark">Draw</strong>;
  if (result?.winner !== seat) return null;
  return (
    <strong class="winner-mark">
      <Icon of={Trophy} /> Winner
    </strong>
  );
}

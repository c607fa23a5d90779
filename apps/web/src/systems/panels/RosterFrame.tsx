import type { GameState, Seat } from '@sandtable/engine';
import type { ComponentChildren, VNode } from 'preact';
import type { PanelProps } from '../skin.ts';
import './RosterFrame.css';

export interface RosterProps extends PanelProps {
  readonly seat: Seat;
}

interface Props {
  readonly state: GameState;
  readonly seat: Seat;
  /** What stands beside the side's name. It may use the seat's colour. */
  readonly status?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** One side's list of pieces, under its name. */
export function RosterFrame({ state, seat, status, children }: Props): VNode {
  return (
    <section class="roster">
      <header class={`seat-${seat}`}>
        <h3 class={`seat-${seat}`}>
          <bdi>{state.sides[seat].name}</bdi>
        </h3>
        {status}
      </header>
      {children}
    </section>
  );
}

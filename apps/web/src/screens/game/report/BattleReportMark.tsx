import type { Seat } from '@sandtable/engine';
import type { SideReport } from '@sandtable/record';
import type { VNode } from 'preact';

/** A disc for one side and a hollow diamond for the other, so that both show where they coincide. */
export function SeatMark({ seat }: { seat: Seat }): VNode {
  return seat === 0 ? (
    <circle class="report-disc" r="4" />
  ) : (
    <path class="report-diamond" d="M0-7 7 0 0 7-7 0Z" />
  );
}

export function SideName({ side: { seat, name } }: { side: SideReport }): VNode {
  return (
    <span class={`report-side seat-${seat}`}>
      <svg viewBox="-8 -8 16 16" aria-hidden="true">
        <SeatMark seat={seat} />
      </svg>
      {name}
    </span>
  );
}

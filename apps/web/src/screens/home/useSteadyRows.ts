import { useRef } from 'preact/hooks';
import { useWindowEvent } from '../../ui/useWindowEvent.ts';

/** A pointer that has moved this lately may be on its way to something. */
const AIMING_MS = 2000;

/** Whether a row that came, went or moved would shift what the reader is about to press. */
function isAiming(movedAt: number): boolean {
  // A touch screen leaves `:hover` on whatever was last tapped.
  const isHovering = matchMedia('(hover: hover)').matches && document.querySelector('main li:hover');
  const wouldSlide = scrollY > 0 && !CSS.supports('overflow-anchor: auto');
  const isKeyed = document.querySelector('.game-list li :focus-visible');
  return performance.now() - movedAt < AIMING_MS || !!isHovering || wouldSlide || !!isKeyed;
}

interface Options<Row> {
  /** The list follows `wanted` whenever this changes, as it should when the reader has asked for the change. */
  readonly asked: unknown;
  /** Where to find the news of a game that is no longer wanted, but is still shown. */
  readonly latest: readonly Row[];
}

/** The rows to show. While the reader is aiming, they keep their places until a later render. */
export function useSteadyRows<Row extends { readonly id: string }>(
  wanted: readonly Row[],
  { asked, latest }: Options<Row>,
): readonly Row[] {
  const movedAt = useRef(-Infinity);
  const noteMove = (): void => {
    movedAt.current = performance.now();
  };
  useWindowEvent('pointermove', noteMove);
  useWindowEvent('pointerdown', noteMove);
  useWindowEvent('scroll', noteMove);

  const shown = useRef({ rows: wanted, asked });
  const isHeld = asked === shown.current.asked && isAiming(movedAt.current);
  const updated = (row: Row): Row => latest.find(({ id }) => id === row.id) ?? row;
  shown.current = { rows: isHeld ? shown.current.rows.map(updated) : wanted, asked };
  return shown.current.rows;
}

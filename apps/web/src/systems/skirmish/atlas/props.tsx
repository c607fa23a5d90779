// Small things that stand about the map. Each is seen from the south, is lit from the west, and has its foot at `at`.
import type { VNode } from 'preact';
import type { Spot } from '../../atlas.ts';
import { Random } from '../../paint/random.ts';
import { between, INK, place, polyline, stamped, times } from './shapes.ts';

export interface Standing {
  readonly at: Spot;
  readonly size?: number;
}

export function Shadow({ x = 0, reach }: { x?: number; reach: number }): VNode {
  return <ellipse cx={x + reach * 0.3} rx={reach} ry={reach * 0.2} fill={INK} opacity="0.26" stroke="none" />;
}

export function Peak({ at, size = 1 }: Standing): VNode {
  const random = new Random(at);
  const near = (x: number, y: number): Spot => [x + random.spread(4), y + random.spread(3)];
  const top = near(0, -46);
  const west: Spot[] = [[-46, 0], near(-29, -17), near(-20, -21), near(-11, -36), top];
  const east: Spot[] = [top, near(12, -32), near(21, -28), near(31, -12), [48, 0]];
  return (
    <g transform={place(at, size)} stroke="none">
      <Shadow x={4} reach={44} />
      <path d={`${polyline([...west, ...east])}Q0 9 -46 0`} fill="#cf9f68" />
      <path d={polyline([...east, [12, 5], near(2, -8), near(7, -18), near(-2, -30)])} fill="#7d5639" />
      <path d="M-15-24l-4 12M-7-17l-5 14M-28-9l-4 6" stroke="#7d5639" stroke-width="1" />
      <path d={polyline([...west, ...east])} fill="none" stroke={INK} stroke-width={1.5 / size} />
    </g>
  );
}

export function Mesa({ at, size = 1 }: Standing): VNode {
  return (
    <g transform={place(at, size)} stroke-width={1.4 / size}>
      <Shadow x={6} reach={46} />
      <path d="M-46 0l17-13 3-24h48l4 23 20 14Q0 11-46 0" fill="#c27c4c" stroke="none" />
      <path d="M8-33l14-4 4 23 20 14-26 5-10-16z" fill="#7f4a30" stroke="none" />
      <path d="M-28-22q26 7 53-1M-29-13q28 7 55-1M-16-33v12M-4-31v9" fill="none" opacity="0.35" />
      <path d="M-46 0l17-13 3-24M22-37l4 23 20 14" fill="none" />
      <path d="M-26-37l9-5 27-1 12 6-14 5-22 0z" fill="#e3b67c" />
    </g>
  );
}

export function DeadTree({ at, size = 1 }: Standing): VNode {
  return (
    <g transform={place(at, size)} fill="none">
      <Shadow x={3} reach={9} />
      <path d="M0 0l1-13-3-9" stroke-width="2.8" />
      <path d="M-2-22l2-10M1-12l8-7 1-9M9-19l6-2M-1-18l-8-4-2-8M-9-22l-5 1" stroke-width="1.4" />
    </g>
  );
}

export function Cactus({ at, size = 1 }: Standing): VNode {
  const limbs = 'M0 0v-21M0-8h-6v-7M0-11h6v-7';
  return (
    <g transform={place(at, size)} fill="none">
      <Shadow x={3} reach={8} />
      <path d={limbs} stroke-width="5.4" />
      <path d={limbs} stroke="#7b8a4a" stroke-width="3.2" />
    </g>
  );
}

export function Shack({ at, size = 1, wall = '#a98a62', roof = '#8d8f8a' }: Standing & Paint): VNode {
  return (
    <g transform={place(at, size)} stroke-width={1.3 / size}>
      <Shadow x={8} reach={27} />
      <path d="M-20 0v-18h30V0z" fill={wall} />
      <path d="M10 0l13-6v-17l-6-8-7 13z" fill="#5c4631" />
      <path d="M-23-17l8-15h33l-7 15z" fill={roof} />
      <path
        d={stamped(
          times(5, (rib) => [-17 + rib * 5.6, -17]),
          'l7.6-15',
        )}
        opacity="0.35"
      />
      <path d="M-9-21l4-7h8l-4 7z" fill="#a9552f" stroke="none" />
      <path d="M-14 0v-12h7V0zM-1-12h6v5h-6z" fill={INK} stroke="none" />
    </g>
  );
}

interface Paint {
  readonly wall?: string;
  readonly roof?: string;
}

export function Wreck({ at, size = 1, paint, tilt }: Standing & { paint: string; tilt: number }): VNode {
  return (
    <g transform={place(at, size, tilt)} stroke-width="1.1">
      <Shadow reach={17} />
      <path d="M-16-2v-6l7-1 4-6h11l4 6 6 1v6z" fill={paint} />
      <path d="M-6-9l2-4h4v4zM2-13h3l2 4H2z" fill={INK} stroke="none" />
      <path d="M-12-1a3 3 0 1 0 0-.1M6-1a3 3 0 1 0 0-.1" fill={INK} />
    </g>
  );
}

export function Drum({ at, paint, tilt = 0 }: Standing & { paint: string; tilt?: number }): VNode {
  return (
    <g transform={place(at, 1, tilt)} stroke-width="1">
      <path d="M-5-13V0q5 3 10 0v-13" fill={paint} />
      <path d="M-5-8q5 3 10 0M-5-4q5 3 10 0" fill="none" opacity="0.5" />
      <ellipse cy="-13" rx="5" ry="2" fill={paint} />
    </g>
  );
}

export function Fence({ along }: { along: readonly Spot[] }): VNode {
  const posts = along.flatMap((spot, index) => {
    const next = along[index + 1];
    return next ? times(5, (post) => between(spot, next, post / 5)) : [spot];
  });
  const rail = (height: number): string => polyline(along.map(([x, y]) => [x, y - height]));
  const timber = rail(4) + rail(9) + stamped(posts, 'v-12');
  return (
    <g fill="none">
      <path d={timber} stroke-width="3" />
      <path d={timber} stroke="#c9a56f" stroke-width="1.2" />
    </g>
  );
}

/** A tapering tower of crossed struts, with its foot at the origin. */
export function lattice(height: number, foot: number, head: number, bays: number): string {
  const leg = (side: number, bay: number): Spot =>
    between([side * foot, 0], [side * head, -height], bay / bays);
  return [-1, 1]
    .flatMap((side) => [
      polyline([leg(side, 0), leg(side, bays)]),
      polyline(times(bays + 1, (bay) => leg(bay % 2 ? side : -side, bay))),
    ])
    .join('');
}

import type { VNode } from 'preact';
import { DeadTree, Drum, type Standing } from './props.tsx';
import { blob, INK, place, scatter, stamped } from './shapes.ts';

const POOLS = [
  [[-8, 2], 84, 25],
  [[-92, -24], 26, 10],
  [[84, -22], 24, 9],
] as const;

function CoolingTower({ at, size, tilt }: Standing & { tilt: number }): VNode {
  return (
    <g transform={place(at, size, tilt)}>
      <path d="M-22-84q22-10 44 0v22h-44z" fill="#3c423a" />
      <ellipse cy="-76" rx="17" ry="7" fill="#c6f55a" stroke="none" opacity="0.75" />
      <path d="M-36 0q20-48 14-84l13 4 5 13 7-6 6 10 5-17 8-4q-6 36 14 84Q0 12-36 0" fill="#c4c2b0" />
      <path d="M14-80l8-4q-6 36 14 84l-18 5q-9-44-4-85" fill="#7d8273" stroke="none" />
      <path d="M22-84q-6 36 14 84M-4-67l-4 12 4 6" fill="none" />
      <path d="M-33-7q33 11 66 0l3 7Q0 12-36 0z" fill="#5d7a35" />
      <g transform="translate(-4 -28)" stroke="none">
        <circle r="11" fill="#ecc940" stroke={INK} stroke-width="1" />
        <path d="M0 0l-4.5 8h9zM0 0h-9l4.5-8zM0 0h9L4.5-8z" fill={INK} />
      </g>
    </g>
  );
}

export function Glowmire(): VNode {
  const pools = (grown: number): string =>
    POOLS.map(([at, across, down]) => blob(at, across * grown, down * grown, 0.22, 14)).join('');
  return (
    <>
      <path d={blob([0, -8], 134, 52, 0.14)} fill="#4d5a34" stroke="#39432a" opacity="0.92" />
      <path d={pools(1.2)} fill="#b7f542" stroke="none" filter="url(#atlas-haze)" opacity="0.8" />
      <path d={pools(1)} fill="#8fd633" stroke="#2e3d1c" />
      <path d={pools(0.62)} fill="#d9ff7a" stroke="none" />
      <CoolingTower at={[34, -26]} size={0.72} tilt={7} />
      <CoolingTower at={[-18, -8]} size={1.05} tilt={-4} />
      <path
        d="M-24-92q-18-14 2-24t22-8q16 10-4 16t-20 16"
        fill="#d9ff7a"
        stroke="none"
        filter="url(#atlas-haze)"
      />
      <path
        d={stamped(scatter([0, 18], 112, 12, 22), 'v-9m0 9l-4-7m4 7l4-7')}
        stroke="#27331a"
        stroke-width="1"
      />
      <DeadTree at={[-76, -30]} size={1.3} />
      <DeadTree at={[-108, 4]} size={1.1} />
      <DeadTree at={[104, 2]} size={1.2} />
      <Drum at={[44, 12]} paint="#ecc940" tilt={24} />
      <Drum at={[-62, 12]} paint="#ecc940" tilt={-14} />
    </>
  );
}

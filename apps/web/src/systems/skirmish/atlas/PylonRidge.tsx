import type { VNode } from 'preact';
import { lattice, Peak, Shack, type Standing } from './props.tsx';
import { INK, place } from './shapes.ts';

const STEEL = `${lattice(46, 13, 4, 4)}M-4-46v-24L0-79l4 9v24M-21-46L0-54l21 8zM-16-61L0-68l16 7zM-21-46v5M21-46v5M-16-61v5M16-61v5`;

function Pylon({ at, size, tilt = 0 }: Standing & { tilt?: number }): VNode {
  return (
    <g transform={place(at, size, tilt)} fill="none">
      <path d={STEEL} stroke-width="3" />
      <path d={STEEL} stroke="#d5dade" stroke-width="0.9" />
    </g>
  );
}

export function PylonRidge(): VNode {
  return (
    <>
      <Pylon at={[-78, -22]} size={0.8} />
      <Pylon at={[76, -20]} size={0.8} tilt={15} />
      <Pylon at={[0, -38]} size={1} />
      <path
        d="M-65-67Q-36-66-16-94M-61-55Q-36-56-21-79M16-94Q44-58 76-68M21-79Q44-50 68-56M-91-67q-22 26-44 26M101-48q8 22 2 40"
        fill="none"
        stroke-width="1"
      />
      <Peak at={[-76, 8]} size={0.95} />
      <Peak at={[74, 10]} size={0.95} />
      <Peak at={[-2, 10]} size={1.3} />
      <Peak at={[-112, 20]} size={0.55} />
      <Peak at={[-46, 24]} size={0.65} />
      <Shack at={[42, 26]} size={0.75} wall="#a5a79c" roof="#66757c" />
      <circle cy="-118" r="8" fill="#ff5a3c" stroke="none" filter="url(#atlas-haze)" />
      <circle cy="-118" r="2.6" fill="#ff7a5c" stroke={INK} stroke-width="0.8" />
    </>
  );
}

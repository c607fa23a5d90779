import type { VNode } from 'preact';
import { Cactus, Drum, lattice, Shack, Shadow, type Standing } from './props.tsx';
import { blob, cracks, INK, place, scatter, times } from './shapes.ts';

function WaterTower({ at }: Standing): VNode {
  return (
    <g transform={place(at)}>
      <Shadow x={14} reach={32} />
      <path d={lattice(52, 22, 15, 3)} fill="none" stroke-width="2" />
      <path d="M-24-88v34q24 10 48 0v-34z" fill="#b5653a" />
      <path d="M9-88v38l15-4v-34z" fill="#7c3f26" stroke="none" />
      <path d="M-24-76q24 9 48 0M-24-64q24 9 48 0M24-88v34" fill="none" />
      <path d="M-12-71l5-2 4 4-3 7-6-2z" fill={INK} />
      <path d="M-28-87L0-107l28 20q-28 9-56 0" fill="#b9b6a8" />
      <path d="M0-107l28 20-17 4z" fill="#77776f" />
    </g>
  );
}

function WindPump({ at, size }: Standing): VNode {
  return (
    <g transform={place(at, size)}>
      <Shadow x={8} reach={17} />
      <path d={lattice(66, 12, 2, 5)} fill="none" />
      <path d="M0-68h20l12-7v14l-12-7" fill="#b5482f" />
      {times(10, (blade) => (
        <path
          key={blade}
          d="M-1-5l-3-15h8L1-5z"
          transform={place([0, -68], 1, blade * 32)}
          fill="#ece0c4"
          stroke-width="0.9"
        />
      ))}
      <circle cy="-68" r="3" fill={INK} />
    </g>
  );
}

function Well({ at, size }: Standing): VNode {
  return (
    <g transform={place(at, size)} stroke-width="1.2">
      <Shadow reach={16} />
      <path d="M-12-9v8q12 7 24 0v-8" fill="#a39b8a" />
      <ellipse cy="-9" rx="12" ry="4.5" fill="#d5ccb6" />
      <ellipse cy="-9" rx="8" ry="2.4" fill={INK} />
      <path d="M-11-9v-16h22v16M0-25v10M-5-4v5M4-4v6" fill="none" />
    </g>
  );
}

export function DryWells(): VNode {
  return (
    <>
      <path d={blob([0, -4], 128, 46, 0.14)} fill="#f0e3bf" stroke="#b99a66" opacity="0.9" />
      <path d={cracks(scatter([0, -4], 100, 30, 22), 9)} fill="none" stroke="#a38455" stroke-width="0.9" />
      <WindPump at={[-72, -16]} size={1} />
      <Shack at={[52, -20]} wall="#d9bd8b" />
      <WaterTower at={[-10, -6]} />
      <Well at={[-52, 20]} size={1.1} />
      <Well at={[42, 20]} />
      <Drum at={[16, 8]} paint="#5f8796" />
      <Cactus at={[-108, 4]} size={1.1} />
    </>
  );
}

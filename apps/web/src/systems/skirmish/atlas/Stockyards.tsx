import type { VNode } from 'preact';
import type { Spot } from '../../atlas.ts';
import { Fence, Shadow, type Standing } from './props.tsx';
import { blob, INK, place, polyline, stamped, times } from './shapes.ts';

const PEN: readonly Spot[] = [
  [-120, 22],
  [-98, -26],
  [-22, -26],
  [-14, 26],
];
const HERD: readonly Spot[] = [
  [-82, -12],
  [-46, -10],
  [-66, 2],
  [-96, 12],
  [-38, 14],
];

function Steer({ at, hide }: Standing & { hide: string }): VNode {
  return (
    <g transform={place(at)} stroke-width="1">
      <path d="M-6 0v-5M-3 0v-5M4 0v-5M7 0v-5M-8-10l-2 6" stroke-width="1.5" />
      <rect x="-8" y="-12" width="16" height="8" rx="3" fill={hide} />
      <path d="M7-13h6l-1 7H8z" fill={hide} />
      <path d="M4-17q1 4 6 4t6-4" fill="none" stroke="#fbf3dc" stroke-width="1.4" />
    </g>
  );
}

function Barn({ at }: Standing): VNode {
  return (
    <g transform={place(at)}>
      <Shadow x={24} reach={54} />
      <path d="M30 0l36-16v-32L30-34z" fill="#6c2c20" />
      <path d="M0-68l36-15 22 12-36 15z" fill="#b4b3a8" />
      <path d="M22-56l36-15 11 24-36 15z" fill="#7d7f7a" />
      <path
        d={stamped(
          times(5, (rib) => [6 + rib * 6, -70.5 - rib * 2.5]),
          'l22 12 11 24',
        )}
        fill="none"
        opacity="0.3"
      />
      <path d="M-30 0v-34l8-22L0-68l22 12 8 22V0z" fill="#b0452f" />
      <path
        d={stamped(
          times(7, (plank) => [-22 + plank * 7.4, 0]),
          'v-54',
        )}
        opacity="0.2"
      />
      <path d="M-33-32l11-24L0-68l22 12 11 24" fill="none" stroke="#f0e3c4" stroke-width="2.4" />
      <path d="M-14-1v-26h28v26zl28-26M14-1l-28-26" fill="#7f2f21" stroke="#f0e3c4" />
      <path d="M-5-40v-11H5v11z" fill={INK} stroke="#f0e3c4" />
    </g>
  );
}

function Silo({ at }: Standing): VNode {
  return (
    <g transform={place(at)}>
      <path d="M-15-66V0q15 7 30 0v-66z" fill="#cfc8b2" />
      <path d="M5-66V3l10-3v-66z" fill="#8b8675" stroke="none" />
      <path
        d={`${stamped(
          times(4, (hoop) => [-15, -13 - hoop * 13]),
          'q15 7 30 0',
        )}M15 0v-66`}
        fill="none"
        stroke-width="0.9"
      />
      <path d="M-16-66a16 17 0 0 1 32 0q-16 7-32 0" fill="#a9552f" />
    </g>
  );
}

export function Stockyards(): VNode {
  return (
    <>
      <path d={blob([0, -4], 136, 46, 0.1)} fill="#a99a58" stroke="none" opacity="0.75" />
      <path d={`${polyline(PEN)}Z`} fill="#8a6a42" stroke="none" />
      <Silo at={[-14, -30]} />
      <Fence along={PEN} />
      {HERD.map((at, index) => (
        <Steer key={at} at={at} hide={index % 2 ? '#e9dcc0' : '#b9692f'} />
      ))}
      <Fence
        along={[
          [-120, 22],
          [-66, 26],
          [-14, 26],
        ]}
      />
      <Barn at={[26, 10]} />
      <path
        d={stamped(
          [
            [74, 22],
            [88, 14],
          ],
          'v-9l4-3h12v9l-4 3zm0-9h12v9m0-9l4-3',
        )}
        fill="#e2c15a"
        stroke-width="1"
      />
    </>
  );
}

import type { VNode } from 'preact';
import { Drum, lattice, Shadow, type Standing, Wreck } from './props.tsx';
import { INK, place, stamped, times } from './shapes.ts';

const BOOTHS = [-62, -7, 48];

function Booth({ at }: Standing): VNode {
  return (
    <g transform={place(at)} stroke-width="1.2">
      <path d="M7-22v-30" stroke-width="4" />
      <path d="M14 0l6-5v-24l-6 4z" fill="#7e7868" />
      <path d="M0 0v-25h14V0z" fill="#ddd3b8" />
      <path d="M3-21h8v8H3z" fill="#ffd968" />
    </g>
  );
}

function Boom({ at, tilt }: Standing & { tilt: number }): VNode {
  return (
    <g transform={place(at, 1, tilt)}>
      <path d="M0 0h36" stroke-width="5.5" />
      <path d="M0 0h36" stroke="#f6eedb" stroke-width="3.4" />
      <path d="M0 0h36" stroke="#d2402c" stroke-width="3.4" stroke-dasharray="6" stroke-linecap="butt" />
    </g>
  );
}

function Watchtower({ at }: Standing): VNode {
  return (
    <g transform={place(at)}>
      <Shadow x={8} reach={18} />
      <path d={`${lattice(46, 13, 9, 3)}M-11-58v-12M11-58v-12`} fill="none" stroke-width="1.8" />
      <path d="M-14-46v-13h28v13z" fill="#8f6f48" />
      <path d="M-18-69L0-80l18 11z" fill="#a9552f" />
    </g>
  );
}

export function Tollway(): VNode {
  return (
    <>
      <Watchtower at={[-96, -4]} />
      <path d="M-74 26l22-70H74l6 70z" fill="#57534d" stroke="#3b3631" />
      <path d="M-30 24l12-66M30 24l4-66" stroke="#e9dcae" stroke-dasharray="8 7" stroke-linecap="butt" />
      <Wreck at={[30, -22]} size={0.9} paint="#7c9a8a" tilt={-6} />
      <path d="M-68 12l8-24H78l2 24z" fill={INK} opacity="0.3" stroke="none" />
      {BOOTHS.map((x) => (
        <Booth key={x} at={[x, 8]} />
      ))}
      <Boom at={[-47, -2]} tilt={0} />
      <Boom at={[8, -2]} tilt={-38} />
      <path d="M-76-54l14-14H88L76-54z" fill="#b9b6a8" />
      <path d="M76-54l12-14v11L76-42z" fill="#6f6a5e" />
      <path d="M-76-54H76v12H-76z" fill="#ecc140" />
      <path
        d={stamped(
          times(9, (stripe) => [-73 + stripe * 16.4, -42]),
          'l8-12h8l-8 12z',
        )}
        fill={INK}
        stroke="none"
      />
      <path d="M-20-61v-14M28-61v-14" stroke-width="2.5" />
      <g transform={place([4, -86], 1, -3)}>
        <rect x="-36" y="-15" width="72" height="29" rx="3" fill="#2f6b52" />
        <path
          d="M-27-8h11m-5.5 0V7M-11-8h9V7h-9zM5-8V7h8M19-8V7h8"
          fill="none"
          stroke="#f6eedb"
          stroke-width="3"
        />
      </g>
      <Wreck at={[-104, 24]} paint="#b5653a" tilt={8} />
      <Drum at={[84, 22]} paint="#b5482f" />
      <Drum at={[94, 16]} paint="#5f8796" />
    </>
  );
}

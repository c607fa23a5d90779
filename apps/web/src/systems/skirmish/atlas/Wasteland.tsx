import type { VNode } from 'preact';
import { SHEET, type Spot } from '../../atlas.ts';
import { Cactus, DeadTree, Mesa, Peak, Shadow, type Standing, Wreck } from './props.tsx';
import { INK, place, scatter, stamped, times } from './shapes.ts';

const PEAKS: readonly Spot[] = [
  ...scatter([860, 62], 70, 16, 4),
  ...scatter([1110, 62], 70, 22, 5),
  ...scatter([290, 66], 70, 16, 4),
  ...scatter([1146, 730], 30, 46, 4),
];
const MESAS: readonly Spot[] = [
  [64, 72],
  [136, 92],
  [62, 548],
  [1136, 560],
];
const TREES: readonly Spot[] = [
  [790, 348],
  [812, 368],
  [1060, 452],
  [548, 640],
  [770, 756],
  [690, 690],
];
const CACTI: readonly Spot[] = [
  [462, 352],
  [452, 488],
  [96, 610],
  [40, 420],
  [540, 742],
  [232, 484],
  [760, 500],
];

function Ruins({ at }: Standing): VNode {
  const windows = times(12, (index): Spot => [-13 + (index % 3) * 7, -36 + Math.floor(index / 3) * 9]);
  return (
    <g transform={place(at)} stroke-width="1.2">
      <Shadow x={6} reach={40} />
      <path d="M-36-2v-26l7 3 4-6 8 7v22zM16 0v-20l8-5 4 8 8-2V0z" fill="#94897a" />
      <path d="M8 2l9-5v-34l-9-6z" fill="#5f574d" />
      <path d="M-17 2v-54l8 3 4-5 5 10 8 1V2z" fill="#b9ae9a" />
      <path
        d={stamped([...windows, [-31, -18], [-25, -11], [22, -12]], 'h3v4h-3z')}
        fill={INK}
        stroke="none"
      />
    </g>
  );
}

function Compass({ at }: Standing): VNode {
  return (
    <g transform={place(at)} stroke-width="1">
      <circle r="27" fill="#ecd9ab" fill-opacity="0.6" />
      <circle r="22" fill="none" stroke-dasharray="1 3.3" />
      {times(4, (quarter) => (
        <g key={quarter} transform={`rotate(${quarter * 90})`}>
          <path d="M0 0l-6-6L0-36z" fill="#f6eedb" />
          <path d="M0 0l6-6L0-36z" fill={quarter === 0 ? '#b5482f' : INK} />
        </g>
      ))}
      <path d="M-4-41v-11l8 11v-11" fill="none" stroke-width="2" />
    </g>
  );
}

/** What stands between the Locations, and the sheet's border. */
export function Wasteland(): VNode {
  const border = `M7 7H${SHEET.width - 7}V${SHEET.height - 7}H7z`;
  return (
    <>
      {PEAKS.map((at, index) => (
        <Peak key={at} at={at} size={0.7 + (index % 3) * 0.14} />
      ))}
      {MESAS.map((at, index) => (
        <Mesa key={at} at={at} size={index % 2 ? 0.75 : 1} />
      ))}
      {TREES.map((at) => (
        <DeadTree key={at} at={at} size={0.9} />
      ))}
      {CACTI.map((at) => (
        <Cactus key={at} at={at} size={0.85} />
      ))}
      <Ruins at={[742, 344]} />
      <Wreck at={[486, 384]} size={0.85} paint="#b5653a" tilt={-20} />
      <Wreck at={[96, 464]} size={0.85} paint="#7c9a8a" tilt={9} />
      <Compass at={[66, 738]} />
      <g fill="none" stroke-linecap="butt" stroke-linejoin="miter">
        <path d={border} stroke="#2b211a" stroke-width="14" />
        <path d={border} stroke="#b6976a" stroke-width="3" stroke-dasharray="40" />
      </g>
    </>
  );
}

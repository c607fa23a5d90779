import type { VNode } from 'preact';
import type { Spot } from '../../atlas.ts';
import { DryWells } from './DryWells.tsx';
import { Glowmire } from './Glowmire.tsx';
import { PylonRidge } from './PylonRidge.tsx';
import { Stockyards } from './Stockyards.tsx';
import { INK, place } from './shapes.ts';
import { Tollway } from './Tollway.tsx';
import { Wasteland } from './Wasteland.tsx';

/** Each is drawn round its own origin. */
export const LANDMARKS: readonly { name: string; at: Spot; Landmark(): VNode }[] = [
  { name: 'Dry Wells', at: [214, 262], Landmark: DryWells },
  { name: 'Pylon Ridge', at: [596, 166], Landmark: PylonRidge },
  { name: 'Glowmire', at: [982, 256], Landmark: Glowmire },
  { name: 'The Stockyards', at: [318, 622], Landmark: Stockyards },
  { name: 'The Tollway', at: [912, 618], Landmark: Tollway },
];

export function Landmarks(): VNode {
  return (
    <g stroke={INK} stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
      <Wasteland />
      {LANDMARKS.map(({ name, at, Landmark }) => (
        <g key={name} transform={place(at)}>
          <Landmark />
        </g>
      ))}
    </g>
  );
}

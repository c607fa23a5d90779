import {
  type GameState,
  lengthOf,
  type ManoeuvreInput,
  type MoveStep,
  moveModeOf,
  type Piece,
  pivotsIn,
  shapeOf,
} from '@sandtable/engine';
import { type Angle, blockAt, formatInches, type Route, routeEnd, swept } from '@sandtable/geometry';
import type { Intent } from '../../../controller/offers.ts';
import { handleOf } from '../../../controller/turning.ts';
import type { TableMarkup } from '../../../renderer/markup.ts';
import { topOf } from './sketch-position.ts';

function formatDegrees(angle: Angle): string {
  return `${Math.round(angle / 100)}°`;
}

/** "Advance 3.2″ of 5″ · pivot 30° of 90°". Empty if no gait allows the drill. */
export function describeSteps(input: ManoeuvreInput, drill: readonly MoveStep[]): string {
  const moveMode = moveModeOf(input, drill);
  if (!moveMode) return '';
  if (input.endsInContact) {
    const describe = ({ kind, by }: MoveStep): string =>
      kind === 'pivot' ? `pivot ${formatDegrees(Math.abs(by))}` : formatInches(by);
    return drill.map(describe).join(' · ') || 'Pivot on the spot';
  }
  const turned = pivotsIn(moveMode, drill).reduce((sum, { by }) => sum + Math.abs(by), 0);
  if (moveMode.travel === 'none') return `${moveMode.name} ${formatDegrees(turned)}`;

  const pivot =
    moveMode.pivots > 0
      ? ` · pivot ${formatDegrees(turned)} of ${formatDegrees(moveMode.pivots * moveMode.arc)}`
      : '';
  return `${moveMode.name} ${formatInches(lengthOf(drill))} of ${formatInches(moveMode.length)}${pivot}`;
}

/** The lane straight ahead, as far as each forward gait goes. */
export function sketchLanes({ footprint, from, moveModes }: ManoeuvreInput): TableMarkup {
  const forward = moveModes.filter(({ travel, length }) => travel === 'forward' && length < Infinity);
  return {
    figures: forward.map(({ length }, index) => {
      const shape = swept(blockAt(footprint, from), length, 0);
      return { kind: 'shape', shape, colour: '#fff', width: 1.5, dashed: index > 0, fill: 0.07 };
    }),
  };
}

/** A block where a move would leave it, with the way there and a caption. */
export function sketchBlock(
  piece: Piece,
  route: Route,
  facing: Angle,
  ink: { colour: string; legal: boolean },
  text = '',
): TableMarkup {
  const at = routeEnd(route);
  const shape = shapeOf({ ...piece, at, facing });
  const { colour, legal } = ink;
  return {
    ghosts: [{ piece, at, facing, look: legal ? 'legal' : 'illegal' }],
    figures: [
      { kind: 'line', points: route, colour, width: 3 },
      { kind: 'shape', shape, colour, width: 4 },
    ],
    labels: text ? [{ at: topOf(shape), text, look: 'plain', side: 'above' }] : [],
  };
}

export function sketchHandle(state: GameState, intent: Intent): TableMarkup {
  const handle = handleOf(state, intent);
  if (!handle) return {};
  return {
    figures: [{ kind: 'line', points: [handle.root, handle.knob], colour: '#fff' }],
    labels: [{ at: handle.knob, text: '', look: 'knob' }],
  };
}

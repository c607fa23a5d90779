import { lengthOf, type ManoeuvreInput, type MoveStep, moveModeOf, pivotsIn } from '@sandtable/engine';
import { type Angle, formatInches } from '@sandtable/geometry';

function formatDegrees(angle: Angle): string {
  return `${Math.round(angle / 100)}°`;
}

/** "Advance 3.2″ of 5″ · pivot 30° of 90°". Empty if no move mode allows the steps. */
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

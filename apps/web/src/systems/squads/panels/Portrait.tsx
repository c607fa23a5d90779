import type { SquadsState, Unit } from '@sandtable/systems/squads';
import type { VNode } from 'preact';
import { portraitBy } from '../../panels/portrait.tsx';
import { appearance, likenessOf, paintPiece } from '../art/pieces/index.ts';

export const Portrait = portraitBy({ appearance, paintPiece });

/** One of its models, which shows its pennant. A destroyed unit has none left, and is shown in grey. */
export function UnitPortrait({ state, unit }: { state: SquadsState; unit: Unit }): VNode {
  const model = state.pieces[unit.members[0] ?? ''];
  if (model) return <Portrait piece={model} />;
  return (
    <span class="squad-lost">
      <Portrait piece={{ ...unit, radius: likenessOf(unit).radius }} />
    </span>
  );
}

import type { Unit } from '@sandtable/systems/regiments';
import type { VNode } from 'preact';
import { PieceRow } from '../../panels/PieceRow.tsx';
import { RosterFrame, type RosterProps } from '../../panels/RosterFrame.tsx';
import { Condition, Damage } from './Condition.tsx';
import { Portrait } from './Portrait.tsx';
import { absence, pointsOf, scoringOf, unitsOf } from './wording.ts';
import './Roster.css';

type OnPoint = RosterProps['onPoint'];

function UnitRow({ unit, onPoint }: { unit: Unit; onPoint: OnPoint }): VNode {
  return (
    <PieceRow piece={unit} class={unit.routed ? 'roster-regiment gone' : 'roster-regiment'} onPoint={onPoint}>
      <Portrait piece={unit} />
      <span class="piece-row-name">
        <bdi>{unit.name}</bdi>
        {!unit.routed && <Condition unit={unit} />}
      </span>
      {absence(unit) ? <small>{absence(unit)}</small> : <Damage unit={unit} />}
    </PieceRow>
  );
}

export function Roster({ state, seat, onPoint }: RosterProps): VNode {
  const units = unitsOf(state, seat);
  const lost = units.filter(({ routed }) => routed).map(({ profile }) => profile);
  const status = lost.length > 0 && (
    <small
      class="roster-tag"
      title={`Each full ${scoringOf(state)?.attrition} gives the enemy a Battle Point`}
    >
      {pointsOf(lost)} routed
    </small>
  );
  return (
    <RosterFrame state={state} seat={seat} status={status}>
      <ul>
        {units.map((unit) => (
          <UnitRow key={unit.id} unit={unit} onPoint={onPoint} />
        ))}
      </ul>
    </RosterFrame>
  );
}

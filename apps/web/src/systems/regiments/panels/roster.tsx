import type { Seat } from '@sandtable/engine';
import type { RegimentsState, Unit } from '@sandtable/systems/regiments';
import type { RosterRow, RosterSpec } from '../../panels/Roster.tsx';
import { Damage } from './Damage.tsx';
import { offTableStatus, pointsOf, scoringOf, tagsOf, unitsOf } from './wording.ts';
import './regiments.css';

function rowOf(unit: Unit): RosterRow<Unit> {
  const cells = offTableStatus(unit) ? <small>{offTableStatus(unit)}</small> : <Damage unit={unit} />;
  return { piece: unit, gone: unit.routed, tags: tagsOf(unit), cells };
}

export function rosterOf(state: RegimentsState, seat: Seat): RosterSpec<Unit> {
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
  return { rowClass: 'roster-regiment', status, groups: [{ rows: units.map(rowOf) }] };
}

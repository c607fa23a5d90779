import type { Seat } from '@sandtable/engine';
import { carriedBy, forceOf, type SquadsState, type Unit } from '@sandtable/systems/squads';
import { Gauge } from '../../panels/Gauge.tsx';
import type { RosterRow, RosterSpec } from '../../panels/Roster.tsx';
import { offTableStatus, tagsOf } from './wording.ts';
import './squads.css';

function rowOf(state: SquadsState, unit: Unit): RosterRow<Unit> {
  const left = unit.members.length;
  const away = offTableStatus(unit);
  const cells = (
    <>
      <small title="Models left">{left > 0 && `×${left}`}</small>
      {away ? (
        <small>{away}</small>
      ) : (
        <Gauge of="Objectives" value={carriedBy(state, unit).length} limit={unit.threat} />
      )}
    </>
  );
  return { piece: unit, gone: left === 0, tags: tagsOf(unit), cells };
}

export function rosterOf(state: SquadsState, seat: Seat): RosterSpec<Unit> {
  return {
    rowClass: 'roster-squad',
    status: state.turn > 0 && <Gauge of="Commands" value={state.points[seat]} limit={state.commandPoints} />,
    groups: [{ rows: forceOf(state, seat).map((unit) => rowOf(state, unit)) }],
  };
}

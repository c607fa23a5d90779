import { carriedBy, forceOf, type SquadsState, type Unit } from '@sandtable/systems/squads';
import type { VNode } from 'preact';
import { Gauge } from '../../panels/Gauge.tsx';
import { PieceRow } from '../../panels/PieceRow.tsx';
import { RosterFrame, type RosterProps } from '../../panels/RosterFrame.tsx';
import { UnitPortrait } from './Portrait.tsx';
import { Tags } from './Tags.tsx';
import { absence } from './wording.ts';
import './squads.css';

type OnPoint = RosterProps['onPoint'];

function UnitRow({ state, unit, onPoint }: { state: SquadsState; unit: Unit; onPoint: OnPoint }): VNode {
  const left = unit.members.length;
  const away = absence(unit);
  return (
    <PieceRow piece={unit} class={left > 0 ? 'roster-squad' : 'roster-squad gone'} onPoint={onPoint}>
      <UnitPortrait state={state} unit={unit} />
      <span class="squad-name">
        <span class="piece-row-name">
          <bdi>{unit.name}</bdi>
        </span>
        {left > 0 && <Tags unit={unit} />}
      </span>
      <small title="Models left">{left > 0 && `×${left}`}</small>
      {away ? (
        <small>{away}</small>
      ) : (
        <Gauge of="Objectives" value={carriedBy(state, unit).length} limit={unit.threat} />
      )}
    </PieceRow>
  );
}

export function Roster({ state: game, seat, onPoint }: RosterProps): VNode {
  const state = game as SquadsState;
  const status = state.turn > 0 && (
    <Gauge of="Commands" value={state.points[seat]} limit={state.commandPoints} />
  );
  return (
    <RosterFrame state={state} seat={seat} status={status}>
      <ul>
        {forceOf(state, seat).map((unit) => (
          <UnitRow key={unit.id} state={state} unit={unit} onPoint={onPoint} />
        ))}
      </ul>
    </RosterFrame>
  );
}

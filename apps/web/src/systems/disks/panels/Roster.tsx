import { count } from '@sandtable/engine';
import { type Unit, vitalityLeft } from '@sandtable/systems/disks';
import type { VNode } from 'preact';
import { Gauge } from '../../panels/Gauge.tsx';
import { PieceRow } from '../../panels/PieceRow.tsx';
import { RosterFrame, type RosterProps } from '../../panels/RosterFrame.tsx';
import { Bullets } from './Bullets.tsx';
import { Portrait } from './Portrait.tsx';
import { CONJURED, isConjured, isInStack, unitsOf } from './wording.ts';
import './Roster.css';

type OnPoint = RosterProps['onPoint'];

/** What matters most about it now: its Vitality on the table, and its cost before then. */
function Reading({ unit }: { unit: Unit }): VNode {
  const { cost, vitality } = unit.profile;
  if (!unit.at) return <b title="Cost">{cost}</b>;
  if (unit.kind === 'raven') return <b title="Vitality">{vitalityLeft(unit)}</b>;
  return <Gauge of="Vitality" value={vitalityLeft(unit)} limit={vitality} />;
}

function Group({
  title,
  units,
  onPoint,
}: {
  title: string;
  units: readonly Unit[];
  onPoint: OnPoint;
}): VNode | null {
  if (units.length === 0) return null;
  return (
    <>
      <h4 class="outfit-group">{title}</h4>
      <ul>
        {units.map((unit) => (
          <PieceRow
            key={unit.id}
            piece={unit}
            class={unit.dead ? 'outfit-unit gone' : 'outfit-unit'}
            onPoint={onPoint}
          >
            <Portrait unit={unit} />
            <span class="piece-row-name">
              <bdi>{unit.name}</bdi>
            </span>
            <span>{unit.profile.shootin && !unit.dead && <Bullets of={unit.profile.shootin} />}</span>
            <Reading unit={unit} />
          </PieceRow>
        ))}
      </ul>
    </>
  );
}

/** "1 Whirlwind · 4 Prairie Ticks" */
function describeConjured(units: readonly Unit[]): string {
  return Object.entries(CONJURED)
    .map(([kind, noun]) => ({ noun, amount: units.filter((unit) => unit.at && unit.kind === kind).length }))
    .filter(({ amount }) => amount > 0)
    .map(({ amount, noun }) => count(amount, noun))
    .join(' · ');
}

export function Roster({ state, seat, onPoint }: RosterProps): VNode {
  const all = unitsOf(state).filter((unit) => unit.seat === seat);
  const units = all.filter((unit) => !isConjured(unit));
  const conjured = describeConjured(all);
  const stack = units.filter(isInStack).sort((a, b) => a.profile.cost - b.profile.cost);
  return (
    <RosterFrame state={state} seat={seat}>
      <Group title="In play" units={units.filter(({ at }) => at)} onPoint={onPoint} />
      {conjured && <p class="muted">{conjured}</p>}
      <Group title="Gang stack" units={stack} onPoint={onPoint} />
      <Group title="Dead" units={units.filter(({ dead }) => dead)} onPoint={onPoint} />
    </RosterFrame>
  );
}

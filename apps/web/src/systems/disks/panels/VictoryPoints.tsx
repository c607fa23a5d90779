import { scoreOf } from '@sandtable/engine';
import { ATTACKER, DEFENDER, type Deed, type DisksState } from '@sandtable/systems/disks';
import { House, Store, Trees } from 'lucide';
import type { VNode } from 'preact';
import { SEAT_COLOURS } from '../../../styles/palette.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { isDeed } from '../art/deeds/index.ts';
import { Aside } from './Aside.tsx';
import { Meter } from './Meter.tsx';
import { StandOff } from './StandOff.tsx';
import './VictoryPoints.css';

const KINDS = { home: House, building: Store, terrain: Trees };

interface Props {
  readonly state: DisksState;
  readonly points: Readonly<Record<Deed['kind'], number>>;
  /** How much of all the points the attacker needs, in per cent. */
  readonly share: number;
}

export function VictoryPoints({ state, points, share }: Props): VNode {
  const deeds = state.table.terrain.filter(isDeed).sort((a, b) => points[b.kind] - points[a.kind]);
  const total = deeds.reduce((sum, { kind }) => sum + points[kind], 0);
  const target = Math.ceil((total * share) / 100);
  const score = scoreOf(state);
  return (
    <Aside title="Victory Points">
      <Meter
        value={score[ATTACKER]}
        limit={total}
        mark={target}
        colour={SEAT_COLOURS[ATTACKER]}
        caption={`of ${target} to win`}
      />
      <p class="muted">Take a Deed by ending a turn with more Influence in it.</p>
      <StandOff state={state} />
      {([ATTACKER, DEFENDER] as const).map((seat) => (
        <dl key={seat} class="holdings">
          <div class={`holdings-side seat-${seat}`}>
            <dt>
              <bdi>{state.sides[seat].name}</bdi>
            </dt>
            <dd>{score[seat]}</dd>
          </div>
          {deeds
            .filter(({ id }) => state.control[id] === seat)
            .map(({ id, kind, name }) => (
              <div key={id}>
                <dt>
                  <Icon of={KINDS[kind]} /> {name}
                </dt>
                <dd>{points[kind]}</dd>
              </div>
            ))}
        </dl>
      ))}
    </Aside>
  );
}

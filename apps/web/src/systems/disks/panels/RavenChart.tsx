import { count } from '@sandtable/engine';
import {
  DEFENDER,
  type DisksState,
  describeRow,
  effectOfSpell,
  type Row,
  ruleOf,
  SPELLS,
  type Spell,
  vitalityLeft,
} from '@sandtable/systems/disks';
import type { VNode } from 'preact';
import { Icon } from '../../../ui/Icon.tsx';
import { tone } from '../../paint/colour.ts';
import { SORCERY } from '../art/colours.ts';
import { ICONS } from '../icons.ts';
import { Aside } from './Aside.tsx';
import { Meter } from './Meter.tsx';
import { PlayingCard } from './PlayingCard.tsx';
import { StandOff } from './StandOff.tsx';
import { unitsOf } from './wording.ts';
import './RavenChart.css';

const SUMMONS: Readonly<Record<Exclude<Row['does'], Spell>, string>> = {
  'weak-spirits': 'Units rise in the Graveyard',
  whirlwinds: 'Each Jolts the first attacker that it meets',
  'prairie-ticks': 'Small, and fierce in a brawl',
  lightning: 'On all in his sight without hard cover',
};

function effectOf(state: DisksState, { does }: Row): string {
  return does in SPELLS
    ? effectOfSpell(does as Spell, ruleOf(state, 'raven-chart')?.spellJolt)
    : SUMMONS[does as keyof typeof SUMMONS];
}

interface RowProps {
  readonly row: Row;
  readonly effect: string;
  readonly lit: boolean;
  readonly passed: boolean;
}

function ChartRow({ row, effect, lit, passed }: RowProps): VNode {
  return (
    <li class={passed ? 'chart-row passed' : 'chart-row'} aria-current={lit} title={effect}>
      <PlayingCard card={row.card} seat={DEFENDER} taken={!lit && !passed} />
      <span>
        <span class="chart-action">{describeRow(row)}</span>
        {passed && <small>Passed over</small>}
        {lit && <small>{effect}</small>}
      </span>
      <Icon of={ICONS[row.does]} />
    </li>
  );
}

/** Highlights the row of Raven's card until he boots, and then the row that he followed, below any that he passed over. */
export function RavenChart({ state, rows }: { state: DisksState; rows: readonly Row[] }): VNode {
  const raven = unitsOf(state).find(({ kind }) => kind === 'raven');
  const dealt = rows.findIndex(({ card }) => card === raven?.card);
  const followed = rows.findIndex(({ card }) => card === state.rowFollowed);
  const lit = dealt < 0 ? dealt : Math.max(dealt, followed);
  const markers = Object.values(state.markers).reduce((total, onDeed) => total + onDeed, 0);
  return (
    <Aside title="Raven">
      {raven && state.strength > 0 && (
        <Meter
          value={vitalityLeft(raven)}
          limit={raven.profile.vitality}
          colour={tone(SORCERY, 6)}
          caption={`of ${raven.profile.vitality} Vitality`}
        />
      )}
      <p class="muted">
        {markers > 0
          ? `${count(markers, 'marker')}: −${markers} a turn`
          : 'Hurt only by silver, and by markers on Deeds'}
      </p>
      <StandOff state={state} />
      <ol aria-label="Raven’s chart">
        {rows.map((row, index) => (
          <ChartRow
            key={row.card}
            row={row}
            effect={effectOf(state, row)}
            lit={index === lit}
            passed={index >= dealt && index < lit}
          />
        ))}
      </ol>
    </Aside>
  );
}

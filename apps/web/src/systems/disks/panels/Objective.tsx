import type { DisksState } from '@sandtable/systems/disks';
import type { VNode } from 'preact';
import type { PanelProps } from '../../skin.ts';
import { RavenChart } from './RavenChart.tsx';
import { VictoryPoints } from './VictoryPoints.tsx';

/** A panel for each of the scenario's rules that has something to keep track of. */
export function Objective({ state }: PanelProps<DisksState>): VNode {
  return (
    <>
      {state.rules.map((rule) => {
        if (rule.rule === 'raven-chart') return <RavenChart key={rule.rule} state={state} rows={rule.rows} />;
        if (rule.rule === 'boomtown')
          return <VictoryPoints key={rule.rule} state={state} points={rule.points} share={rule.share} />;
        return null;
      })}
    </>
  );
}

import { battleReport, type Frame } from '@sandtable/record';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { createPortrait } from '../../../systems/panels/portrait.tsx';
import type { Skin } from '../../../systems/skin.ts';
import { WhoWon } from '../WhoWon.tsx';
import { ScoreChart } from './BattleReportChart.tsx';
import { LuckGauge } from './BattleReportLuck.tsx';
import { UnitTable } from './BattleReportUnits.tsx';
import './BattleReport.css';

interface Props {
  /** The game at each revision. Empty until they have been fetched. */
  readonly frames: readonly Frame[];
  readonly skin: Skin;
  onSeek(revision: number): void;
}

/** The score by round, each side's luck, and what each unit did. */
export function BattleReport({ frames, skin, onSeek }: Props): VNode {
  const report = useMemo(() => (frames.length > 0 ? battleReport(frames) : null), [frames]);
  const Portrait = useMemo(() => createPortrait(skin), [skin]);
  const last = frames.at(-1)?.state;
  if (!report) return <p class="muted">Reading the game…</p>;
  return (
    <div class="report">
      {last?.result && (
        <header>
          <h3 class={`seat-${last.result.winner}`}>
            <WhoWon state={last} />
          </h3>
          <p class="muted">{last.result.reason}</p>
        </header>
      )}
      <section>
        <h3>Score by round</h3>
        <ScoreChart report={report} onSeek={onSeek} />
      </section>
      <section>
        <h3>Luck</h3>
        {report.sides.map((side) => (
          <LuckGauge key={side.seat} side={side} />
        ))}
      </section>
      {report.sides.map((side) => (
        <UnitTable key={side.seat} report={report} side={side} Portrait={Portrait} onSeek={onSeek} />
      ))}
    </div>
  );
}

import { battleReport, type Frame, type BattleReport as Report, type SideReport } from '@sandtable/record';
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

function reportOf(frames: readonly Frame[], skin: Skin): Report {
  const report = battleReport(frames);
  const units = skin.reportUnits?.(frames);
  if (!units) return report;
  const withUnits = (side: SideReport): SideReport => ({
    ...side,
    units: units.filter(({ seat }) => seat === side.seat),
  });
  return {
    ...report,
    sides: [withUnits(report.sides[0]), withUnits(report.sides[1])],
    statNames: [...new Set(units.flatMap(({ feats }) => [...feats.keys()]))],
  };
}

/** The score by round, each side's luck, and what each unit did. */
export function BattleReport({ frames, skin, onSeek }: Props): VNode {
  const report = useMemo(() => (frames.length > 0 ? reportOf(frames, skin) : null), [frames, skin]);
  const Portrait = useMemo(() => skin.Portrait ?? createPortrait(skin), [skin]);
  const last = frames.at(-1)?.state;
  if (!report) return <p class="muted">Reading the game…</p>;
  return (
    <div class="report">
      {last?.result && (
        <header>
          <h3 class={`seat-${last.result.winner}`}>
            <WhoWon state={last} />
          </h3>
          <p class="muted">
            {last.result.reason} {last.result.amendment}
          </p>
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
        {last?.aids?.rolls.some(Boolean) && (
          <p class="small-print">A loose die with no target counts as a success when it shows high.</p>
        )}
      </section>
      {report.sides.map((side) => (
        <UnitTable
          key={side.seat}
          report={report}
          side={side}
          measure={last?.measure}
          Portrait={Portrait}
          onSeek={onSeek}
        />
      ))}
    </div>
  );
}

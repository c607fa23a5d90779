import type { ReadonlySignal } from '@preact/signals';
import { SEATS, type Seat } from '@sandtable/engine';
import type { TableView, Terms } from '@sandtable/protocol';
import { Eye, Gavel, Trophy } from 'lucide';
import type { VNode } from 'preact';
import { formatClock, formatDays } from '../../../components/format-clock.ts';
import { judgeLink } from '../../../components/tournament/judge/judge-link.ts';
import {
  describeMeeting,
  describeTable,
  isBeingPrepared,
  scoreOf,
} from '../../../components/tournament/Pairings.tsx';
import type { NameOf } from '../../../components/tournament/words.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';

interface Props {
  readonly table: TableView;
  readonly number: number;
  readonly nameOf: NameOf;
  readonly secret: string | undefined;
  readonly elapsed: ReadonlySignal<number>;
  readonly terms: Terms;
  readonly isCalling: boolean;
  /** Who won a knockout's draw, and how. */
  readonly tieBreak: string | undefined;
  onJudge(): void;
}

const LOW_MS = 5 * 60_000;

/** Whether a seat has come or, once play has begun, its clock. */
function SeatState({ table: { progress }, seat, elapsed, terms }: Props & { seat: Seat }): VNode | null {
  if (!progress) return null;
  const { status, arrived, clocks, awaiting } = progress;
  if (status === 'waiting')
    return arrived[seat] ? (
      <span class="organiser-here">Here</span>
    ) : (
      <span class="organiser-absent">Not here</span>
    );
  const isInDays = terms.clockDays > 0;
  const had = clocks?.left[seat];
  if (typeof had !== 'number' || (isInDays && awaiting !== seat)) return null;
  if (had <= 0 && terms.outOfTime === 'dice-down') return <span class="problem">Dice down</span>;
  const isRunning = awaiting === seat && !clocks?.paused;
  const left = Math.max(0, isRunning ? had - elapsed.value : had);
  return (
    <span
      role="timer"
      class={`organiser-clock ${isRunning ? 'running' : ''} ${left < LOW_MS ? 'problem' : ''}`}
    >
      {isInDays ? formatDays(left) : formatClock(left)}
    </span>
  );
}

function lookOf({ table, isCalling }: Props): string {
  const { result, progress } = table;
  if (isCalling || (progress?.problem && !isBeingPrepared(table))) return 'wanted';
  return result ? 'finished' : (progress?.status ?? 'waiting');
}

export function TableCard(props: Props): VNode {
  const { table, number, nameOf, secret, isCalling, onJudge } = props;
  const score = scoreOf(table);
  const hasGame = !isBeingPrepared(table);
  const state = isCalling ? 'Calls the judge' : describeTable(table);
  return (
    <li class={`organiser-table organiser-table-${lookOf(props)}`} aria-label={`Table ${number}`}>
      <header>
        <h3>Table {number}</h3>
        <span class="organiser-table-state one-line" title={state}>
          {state}
        </span>
        {hasGame && (
          <a
            class="button quiet"
            href={judgeLink(table.game, secret)}
            target="_blank"
            rel="noopener"
            title={`Go to table ${number}`}
            aria-label={`Go to table ${number}`}
          >
            <Icon of={Eye} />
          </a>
        )}
        <IconButton look="quiet" icon={Gavel} label={`Judge table ${number}`} onClick={onJudge} />
      </header>
      {SEATS.map((seat) => (
        <p key={seat} class={`organiser-seat organiser-seat-${seat}`}>
          <bdi class="one-line">{nameOf(table.entrants[seat])}</bdi>
          {table.result?.winner === seat && (
            <span class="organiser-winner" role="img" aria-label="won">
              <Icon of={Trophy} />
            </span>
          )}
          {hasGame && <SeatState {...props} seat={seat} />}
          {score && <b class={`seat-${seat}`}>{score[seat]}</b>}
        </p>
      ))}
      {props.tieBreak && <p class="small-print">{props.tieBreak}</p>}
      {hasGame && table.meeting && <p class="small-print">{describeMeeting(table)}</p>}
      {hasGame && table.progress?.problem && <p class="problem">{table.progress.problem}</p>}
    </li>
  );
}

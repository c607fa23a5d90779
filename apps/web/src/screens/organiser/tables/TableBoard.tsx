import type { RoundView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { PauseAll } from '../../../components/tournament/judge/PauseAll.tsx';
import { tieBreakOf } from '../../../components/tournament/knockout.ts';
import { describePlan, namesIn, roundName } from '../../../components/tournament/words.ts';
import { organiserSecret } from '../../../storage/organising.ts';
import { Switch } from '../../../ui/Switch.tsx';
import type { Running } from '../useRequest.ts';
import { useSearch } from '../useSearch.tsx';
import { RoundDeadline } from './RoundDeadline.tsx';
import { TableCard } from './TableCard.tsx';
import { useElapsed } from './useElapsed.ts';
import './tables.css';

/** Both are numbered from 1. */
export interface Place {
  readonly round: number;
  readonly table: number;
}

interface Props {
  readonly event: Running;
  /** The clocks stand still while the server cannot be reached. */
  readonly isLive: boolean;
  onJudge(place: Place): void;
}

/** Fewer need no sifting. */
const MANY_TABLES = 6;

function isInPlay({ tables }: RoundView): boolean {
  return tables.some(({ result }) => !result);
}

/** Every table of a round, at a glance. It opens on the latest. */
export function TableBoard({ event, isLive, onJudge }: Props): VNode {
  const { view } = event;
  const [number, setNumber] = useState(view.rounds.length);
  const [hidesFinished, setHidesFinished] = useState(false);
  const { field, shows } = useSearch(view, 'Find a name or a table');
  const elapsed = useElapsed(view, isLive);
  const round = view.rounds[number - 1];
  if (!round)
    return <p class="sheet organiser-empty">The tables appear here once you have paired the first round.</p>;
  const nameOf = namesIn(view);
  const secret = organiserSecret(view.id);
  const canSift = isInPlay(round) && round.tables.length > MANY_TABLES;

  return (
    <section class="sheet" aria-label="Tables">
      <header class="organiser-toolbar">
        <h2>{roundName(view, number)}</h2>
        <p class="muted" dir="auto">
          {view.campaign ? round.isOfChallenges && 'Challenges' : describePlan(round.plan)}
        </p>
        {canSift && <Switch label="Only unfinished" isOn={hidesFinished} onSwitch={setHidesFinished} />}
        {field}
        {view.rounds.length > 1 && (
          <select
            aria-label="Round shown"
            value={number}
            onChange={({ currentTarget }) => setNumber(Number(currentTarget.value))}
          >
            {view.rounds.map((_, index) => (
              <option key={index} value={index + 1}>
                {roundName(view, index + 1)}
              </option>
            ))}
          </select>
        )}
      </header>
      {isInPlay(round) && (
        <div class="organiser-toolbar">
          <RoundDeadline event={event} deadline={round.deadline} />
          <div class="button-row">
            <PauseAll view={view} secret={secret} onChanged={event.reload} />
          </div>
        </div>
      )}
      <ol class="organiser-tables">
        {round.tables.map(
          (table, index) =>
            shows(table.entrants, index + 1) &&
            !(canSift && hidesFinished && table.result) && (
              <TableCard
                key={table.game}
                table={table}
                number={index + 1}
                nameOf={nameOf}
                secret={secret}
                elapsed={elapsed}
                terms={view}
                isCalling={view.calls.some(({ game }) => game === table.game)}
                tieBreak={tieBreakOf(view, number, table)?.text}
                onJudge={() => onJudge({ round: number, table: index + 1 })}
              />
            ),
        )}
        {round.bye !== null && shows([round.bye]) && (
          <li key="bye" class="organiser-table organiser-table-finished">
            <header>
              <h3>Bye</h3>
            </header>
            <p class="organiser-seat organiser-seat-none">
              <bdi class="one-line">{nameOf(round.bye)}</bdi>
            </p>
          </li>
        )}
      </ol>
    </section>
  );
}

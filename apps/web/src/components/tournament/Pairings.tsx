import type { Seat } from '@sandtable/engine';
import type { TableProgress, TableView, TournamentView } from '@sandtable/protocol';
import type { TableResult } from '@sandtable/tournament';
import { Eye, History, Trophy } from 'lucide';
import type { ComponentChildren, VNode } from 'preact';
import { pageUrl } from '../../browser/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import { tieBreakOf } from './knockout.ts';
import { type NameOf, namesIn } from './words.ts';
import './Pairings.css';

function describeResult({ winner, ending }: TableResult): string {
  if (ending === 'no-show') return winner === null ? 'Neither came' : 'No-show';
  if (ending === 'forfeit') return 'Forfeit';
  return winner === null ? 'Draw' : 'Finished';
}

function describeProgress(progress: TableProgress | undefined): string {
  if (progress?.problem) return 'Waiting for the judge';
  if (!progress || progress.status === 'waiting') return 'Not started';
  return progress.isPausedByJudge || progress.clocks?.paused ? 'Paused' : (progress.stage ?? 'In play');
}

/** A campaign's table has no game until its crews have taken their steps. */
export function isBeingPrepared({ meeting }: Pick<TableView, 'meeting'>): boolean {
  return !!meeting && meeting.stage !== 'ready';
}

/** A campaign's table has a scenario and a Location of its own. */
export function describeMeeting({ meeting }: TableView): string | undefined {
  return meeting?.scenario && `${meeting.scenario} · ${meeting.location}`;
}

/** How a table stands, in a word or two. */
export function describeTable(table: TableView): string {
  const { result, isRuled, progress } = table;
  if (!result && isBeingPrepared(table))
    return table.meeting?.stage === 'story' ? 'Story Phase' : 'Getting ready';
  if (!result) return describeProgress(progress);
  return isRuled ? `${describeResult(result)}, by the judge` : describeResult(result);
}

/** Undefined for a game that has not begun, or never did. */
export function scoreOf({ result, progress }: TableView): readonly [number, number] | undefined {
  return result?.ending === 'no-show' ? undefined : (result ?? progress)?.score;
}

/** Where to watch the game, or its replay. A no-show has neither. */
export function gameUrl({ game, result, meeting }: TableView): string | undefined {
  return result?.ending === 'no-show' || isBeingPrepared({ meeting })
    ? undefined
    : pageUrl(`/${result ? 'replay' : 'watch'}/${game}`);
}

function TableLink({ table, number }: { table: TableView; number: number }): VNode | null {
  const url = gameUrl(table);
  if (!url) return null;
  const [icon, label] = table.result ? [History, 'Replay'] : [Eye, 'Watch'];
  return (
    <a class="button" href={url} aria-label={`${label} table ${number}`}>
      <Icon of={icon} /> {label}
    </a>
  );
}

function Side({ table, seat, nameOf }: { table: TableView; seat: Seat; nameOf: NameOf }): VNode {
  const winner = table.result?.winner ?? null;
  const hasLost = winner !== null && winner !== seat;
  return (
    <span class={`pairing-side pairing-side-${seat}${hasLost ? ' muted' : ''}`}>
      <bdi>{nameOf(table.entrants[seat])}</bdi>
      {winner === seat && (
        <>
          <Icon of={Trophy} size="1em" />
          <span class="visually-hidden"> (won)</span>
        </>
      )}
    </span>
  );
}

interface Props {
  readonly view: TournamentView;
  /** From 1. */
  readonly round: number;
  /** The reader's own entrant, who is picked out. */
  readonly own?: string | undefined;
  /** Leaves out the tables that have none of these entrants. */
  readonly only?: ReadonlySet<string> | undefined;
  /** What ends a table's row. By default it is the link to the game. */
  actions?(table: TableView, number: number): ComponentChildren;
  /** What goes under how a table stands. By default it is a campaign table's scenario and Location. */
  detail?(table: TableView): ComponentChildren;
}

/** One round's tables, each with its score and how it stands, and the bye. */
export function Pairings({ view, round, own, only, actions, detail }: Props): VNode {
  const { tables = [], bye = null } = view.rounds[round - 1] ?? {};
  const nameOf = namesIn(view);
  const isShown = (entrant: string): boolean => only?.has(entrant) ?? true;
  const lookOf = (entrants: readonly string[]): string =>
    own && entrants.includes(own) ? 'pairing pairing-own' : 'pairing';

  function row(table: TableView, index: number): VNode | null {
    if (!table.entrants.some(isShown)) return null;
    const score = scoreOf(table);
    const tieBreak = tieBreakOf(view, round, table);
    const isLive = !table.result && table.progress?.status === 'playing';
    return (
      <li key={table.game} class={lookOf(table.entrants)}>
        <span class="pairing-number">Table {index + 1}</span>
        <Side table={table} seat={0} nameOf={nameOf} />
        <span class="pairing-score">
          {score ? (
            <>
              <b class="seat-0">{score[0]}</b> : <b class="seat-1">{score[1]}</b>
            </>
          ) : (
            'vs'
          )}
        </span>
        <Side table={table} seat={1} nameOf={nameOf} />
        <span class={isLive ? 'pairing-state pairing-live' : 'pairing-state'}>
          {describeTable(table)}
          {tieBreak && <small>{tieBreak.text}</small>}
          {detail ? detail(table) : table.meeting && <small>{describeMeeting(table)}</small>}
        </span>
        <span class="pairing-actions">
          {actions ? actions(table, index + 1) : <TableLink table={table} number={index + 1} />}
        </span>
      </li>
    );
  }

  return (
    <ol class="pairings" aria-label={`Pairings of round ${round}`}>
      {tables.map(row)}
      {bye !== null && isShown(bye) && (
        <li key="bye" class={lookOf([bye])}>
          <span class="pairing-number">Bye</span>
          <span class="pairing-side pairing-side-0">
            <bdi>{nameOf(bye)}</bdi>
          </span>
        </li>
      )}
    </ol>
  );
}

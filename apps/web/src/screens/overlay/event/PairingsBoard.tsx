import type { TournamentView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { currentTables, type NumberedTable } from '../../../components/tournament/current-tables.ts';
import { scoreOf } from '../../../components/tournament/Pairings.tsx';
import { type NameOf, namesIn, roundName } from '../../../components/tournament/words.ts';
import { numeral } from '../../game/signed.ts';
import { Board, type BoardProps } from './Board.tsx';
import { isBeaten } from './standing.ts';
import { usePage } from './usePage.ts';

const ROWS = 16;

function Meeting({
  view,
  table,
  nameOf,
}: {
  view: TournamentView;
  table: NumberedTable;
  nameOf: NameOf;
}): VNode {
  const score = scoreOf(table);
  return (
    <>
      <span class="board-name board-first one-line" data-lost={isBeaten(view, table, 0)}>
        <bdi>{nameOf(table.entrants[0])}</bdi>
      </span>
      {score ? (
        <span class="board-score">
          <b class="event-score seat-0">{numeral(score[0])}</b>
          {table.result?.winner === null && <small class="board-draw">Draw</small>}
          <b class="event-score seat-1">{numeral(score[1])}</b>
        </span>
      ) : (
        <span class="board-score muted">{table.result ? 'No-show' : 'vs'}</span>
      )}
      <span class="board-name one-line" data-lost={isBeaten(view, table, 1)}>
        <bdi>{nameOf(table.entrants[1])}</bdi>
      </span>
    </>
  );
}

export function PairingsBoard({ view, featured, turnsPages }: BoardProps): VNode {
  const round = view.rounds.at(-1);
  const { rows, first, label } = usePage(currentTables(view), ROWS, turnsPages);
  const nameOf = namesIn(view);
  const note = round ? [roundName(view, view.rounds.length), round.plan.scenario?.name] : ['Starting soon'];
  return (
    <Board view={view} title="Pairings" note={note.filter(Boolean).join(' · ')} page={label}>
      <ol key={first} class="event-page">
        {rows.map((table) => (
          <li key={table.game} class="board-row board-meeting" data-lit={table.game === featured}>
            <b class="board-number">{table.round < view.rounds.length ? `R${table.round}` : table.number}</b>
            <Meeting view={view} table={table} nameOf={nameOf} />
          </li>
        ))}
      </ol>
      {round?.bye && (
        <p class="board-bye one-line">
          Bye: <bdi>{nameOf(round.bye)}</bdi>
        </p>
      )}
    </Board>
  );
}

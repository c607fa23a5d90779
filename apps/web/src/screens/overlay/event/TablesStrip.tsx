import { SEATS } from '@sandtable/engine';
import type { VNode } from 'preact';
import { currentTables } from '../../../components/tournament/current-tables.ts';
import { describeTable, scoreOf } from '../../../components/tournament/Pairings.tsx';
import { namesIn, roundName } from '../../../components/tournament/words.ts';
import { numeral } from '../../game/signed.ts';
import { Logo } from './Banner.tsx';
import type { BoardProps } from './Board.tsx';
import { isBeaten } from './standing.ts';
import { usePage } from './usePage.ts';
import './TablesStrip.css';

const ACROSS = 5;

/** Every table's score, a few at a time, to run under a game. */
export function TablesStrip({ view, featured, turnsPages }: BoardProps): VNode {
  const { rounds } = view;
  const { rows, first, label } = usePage(currentTables(view), ACROSS, turnsPages);
  const nameOf = namesIn(view);
  return (
    <section class="tables-strip" aria-label="All tables">
      <header class="plate">
        <Logo view={view} />
        <div>
          <h1>
            <bdi>{view.name}</bdi>
          </h1>
          <p class="strip-round plate-title">
            <span class="one-line">
              {rounds.length > 0 ? roundName(view, rounds.length) : 'Starting soon'}
            </span>
            <small>{label}</small>
          </p>
        </div>
      </header>
      <ol key={first} class="event-page">
        {rows.map((table) => {
          const score = scoreOf(table);
          return (
            <li key={table.game} class="plate" data-lit={table.game === featured}>
              <p class="strip-caption">
                <b>{table.round < rounds.length ? roundName(view, table.round) : `Table ${table.number}`}</b>{' '}
                <span class="one-line">{describeTable(table)}</span>
              </p>
              {SEATS.map((seat) => (
                <p key={seat} class="strip-side">
                  <span class="one-line" data-lost={isBeaten(view, table, seat)}>
                    <bdi>{nameOf(table.entrants[seat])}</bdi>
                  </span>
                  <b class={`event-score seat-${seat}`}>{score ? numeral(score[seat]) : '–'}</b>
                </p>
              ))}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

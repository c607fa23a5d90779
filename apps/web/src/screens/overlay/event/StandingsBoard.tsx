import type { VNode } from 'preact';
import { recordOf } from '../../../components/tournament/Standings.tsx';
import { formatPoints, TIE_BREAK_WORDS } from '../../../components/tournament/words.ts';
import { Board, type BoardProps } from './Board.tsx';
import { describeMoment, hasResults, ranked } from './standing.ts';
import { usePage } from './usePage.ts';

const ROWS = 16;
const TIE_BREAKS = 2;

export function StandingsBoard({ view, turnsPages }: BoardProps): VNode {
  const { rows, first, label } = usePage(ranked(view), ROWS, turnsPages);
  const tieBreaks = view.scoring.tieBreaks.slice(0, TIE_BREAKS);
  const isRanked = hasResults(view);
  return (
    <Board view={view} title="Standings" note={describeMoment(view)} page={label}>
      <div class="board-row board-columns" aria-hidden="true">
        <span class="board-name" />
        <span class="board-figure">W–D–L</span>
        {tieBreaks.map((tieBreak) => (
          <span key={tieBreak} class="board-figure">
            {TIE_BREAK_WORDS[tieBreak].name}
          </span>
        ))}
        <span class="board-points">Points</span>
      </div>
      <ol key={first} class="event-page">
        {rows.map((standing) => (
          <li key={standing.entrant} class="board-row" data-lit={isRanked && standing.rank === 1}>
            <b class="board-number">{isRanked ? standing.rank : '–'}</b>
            <bdi class="board-name one-line">{standing.name}</bdi>
            <span class="board-figure">{recordOf(standing, view)}</span>
            {tieBreaks.map((tieBreak, index) => (
              <span key={tieBreak} class="board-figure">
                {formatPoints(standing.tieBreaks[index] ?? 0)}
              </span>
            ))}
            <b class="board-points">{formatPoints(standing.points)}</b>
          </li>
        ))}
      </ol>
    </Board>
  );
}

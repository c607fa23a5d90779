import { opponent, SEATS, type Seat } from '@sandtable/engine';
import type { TableView, TournamentView } from '@sandtable/protocol';
import type { VNode } from 'preact';
import { gameUrl, scoreOf } from '../../components/tournament/Pairings.tsx';
import { VERDICT_NAMES } from '../../components/tournament/Working.tsx';
import { formatPoints } from '../../components/tournament/words.ts';
import type { SectionProps } from './section.ts';
import './CrossTable.css';

type Row = TournamentView['standings'][number];

interface Meeting {
  readonly table: TableView;
  readonly seat: Seat;
}

/** Each game twice, by "entrant opponent". */
function meetingsIn({ rounds }: TournamentView): Map<string, Meeting> {
  const meetings = rounds.flatMap(({ tables }) =>
    tables.flatMap((table) => SEATS.map((seat) => ({ table, seat }))),
  );
  const keyOf = ({ table: { entrants }, seat }: Meeting): string =>
    `${entrants[seat]} ${entrants[opponent(seat)]}`;
  return new Map(meetings.map((meeting) => [keyOf(meeting), meeting]));
}

function Cell({ row, other, meeting }: { row: Row; other: Row; meeting: Meeting | undefined }): VNode {
  if (row === other) return <td class="cross-self" />;
  const line = row.lines.findLast((each) => each.opponent === other.entrant);
  if (!line && !meeting) return <td />;
  const score = meeting && scoreOf(meeting.table);
  const figures = score && `${score[meeting.seat]} : ${score[opponent(meeting.seat)]}`;
  const verdict = line ? VERDICT_NAMES[line.verdict] : 'Playing';
  return (
    <td class={`cross-${line?.verdict ?? 'playing'}`}>
      <a href={meeting && gameUrl(meeting.table)} title={`${row.name} against ${other.name}`}>
        <small>{verdict}</small> {meeting?.table.result?.ending === 'forfeit' ? 'Forfeit' : figures}
      </a>
    </td>
  );
}

/** A league's every game: each row has one player's results against the others, in order of rank. */
export function CrossTable({ view, own, only }: SectionProps): VNode {
  const meetings = meetingsIn(view);
  const ranked = view.standings.filter(({ rank }) => rank !== null);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls sideways, which the keys must be able to do
    <section class="cross-table" aria-label="Cross-table" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">Points</th>
            {ranked.map(({ entrant, rank, name }) => (
              <th key={entrant} scope="col" title={name}>
                {rank}
                <bdi class="one-line">{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranked
            .filter(({ entrant }) => only?.has(entrant) ?? true)
            .map((row) => (
              <tr key={row.entrant}>
                <th scope="row" class={row.entrant === own ? 'cross-own' : undefined}>
                  <span class="one-line">
                    <span class="muted">{row.rank}</span> <bdi>{row.name}</bdi>
                  </span>
                </th>
                <td class="standing-points">{formatPoints(row.points)}</td>
                {ranked.map((other) => (
                  <Cell
                    key={other.entrant}
                    row={row}
                    other={other}
                    meeting={meetings.get(`${row.entrant} ${other.entrant}`)}
                  />
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}

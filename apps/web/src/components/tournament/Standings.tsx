import type { TournamentView } from '@sandtable/protocol';
import { isWin, type Standing } from '@sandtable/tournament';
import { ChevronRight } from 'lucide';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../ui/Icon.tsx';
import { Working } from './Working.tsx';
import { formatPoints, namesIn, TIE_BREAK_WORDS } from './words.ts';
import './Standings.css';

/** Rank, name, record and points. */
const FIXED_COLUMNS = 4;

const CREW_FIGURES = [
  ['reputation', 'Reputation'],
  ['caps', 'Caps'],
  ['experience', 'Experience'],
] as const;

/** Wins, draws and losses, as "2–0–1". */
export function recordOf({ lines }: Standing, view: Pick<TournamentView, 'format'>): string {
  const won = lines.filter(({ verdict }) => isWin(view, verdict));
  const drawn = lines.filter(({ verdict }) => verdict === 'drawn');
  const lost = lines.filter(({ verdict }) => verdict === 'lost' || verdict === 'no-show');
  return `${won.length}–${drawn.length}–${lost.length}`;
}

interface Props {
  readonly view: TournamentView;
  /** The reader's own entrant, who is picked out. */
  readonly own?: string | undefined;
  /** Leaves out the other entrants. */
  readonly only?: ReadonlySet<string> | undefined;
}

/** Everybody's place. A name opens its working. */
export function Standings({ view, own, only }: Props): VNode {
  const [opened, setOpened] = useState<readonly string[]>([]);
  const { tieBreaks } = view.scoring;
  const figures = view.campaign ? CREW_FIGURES : [];
  const nameOf = namesIn(view);
  const gone = new Set(view.entrants.filter(({ hasDroppedOut }) => hasDroppedOut).map(({ id }) => id));

  function rows(standing: TournamentView['standings'][number], place: number): VNode | null {
    const { entrant, name, rank, aheadBy, reputation = 0, caps = 0, experience = 0 } = standing;
    if (only && !only.has(entrant)) return null;
    const isOpen = opened.includes(entrant);
    const toggle = (): void =>
      setOpened(isOpen ? opened.filter((id) => id !== entrant) : [...opened, entrant]);
    const note = rank === null ? 'spare' : gone.has(entrant) && 'dropped out';
    return (
      <Fragment key={entrant}>
        <tr class={entrant === own ? 'standing standing-own' : 'standing'}>
          <td class="standing-rank">{rank ?? '–'}</td>
          <th scope="row">
            <button type="button" class="bare-button" aria-expanded={isOpen} onClick={toggle}>
              <Icon of={ChevronRight} />
              <span>
                <bdi>{name}</bdi> {note && <small class="small-print">{note}</small>}
                {view.campaign && (
                  <small class="small-print crew-figures">
                    Rep {reputation} · {caps} Caps · {experience} XP
                  </small>
                )}
              </span>
            </button>
          </th>
          <td>{recordOf(standing, view)}</td>
          <td class="standing-points">{formatPoints(standing.points)}</td>
          {tieBreaks.map((tieBreak, index) => (
            <td key={tieBreak} class={tieBreak === aheadBy ? 'tie-break tie-break-decides' : 'tie-break'}>
              {formatPoints(standing.tieBreaks[index] ?? 0)}
            </td>
          ))}
          {figures.map(([figure]) => (
            <td key={figure} class="crew-figure">
              {standing[figure]}
            </td>
          ))}
        </tr>
        {isOpen && (
          <tr>
            <td colSpan={FIXED_COLUMNS + tieBreaks.length + figures.length} class="standing-working">
              <Working view={view} place={place} nameOf={nameOf} />
            </td>
          </tr>
        )}
      </Fragment>
    );
  }

  return (
    <div class="standings">
      <table aria-label="Standings">
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Player</th>
            <th scope="col" title="Won, drawn and lost">
              W–D–L
            </th>
            <th scope="col">Points</th>
            {tieBreaks.map((tieBreak) => (
              <th key={tieBreak} scope="col" class="tie-break" title={TIE_BREAK_WORDS[tieBreak].meaning}>
                {TIE_BREAK_WORDS[tieBreak].name}
              </th>
            ))}
            {figures.map(([figure, name]) => (
              <th key={figure} scope="col" class="crew-figure">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{view.standings.map(rows)}</tbody>
      </table>
    </div>
  );
}

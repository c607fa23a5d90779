import type { TournamentView } from '@sandtable/protocol';
import type { Line, Standing } from '@sandtable/tournament';
import type { VNode } from 'preact';
import { explainLine } from './explain-line.ts';
import { formatPoints, type NameOf, roundName, TIE_BREAK_WORDS } from './words.ts';

const HEADINGS = ['Round', 'Opponent', 'Result', 'Score', 'Destroyed', 'Points'];

export const VERDICT_NAMES: Readonly<Record<Line['verdict'], string>> = {
  won: 'Won',
  drawn: 'Drew',
  lost: 'Lost',
  bye: 'Bye',
  walkover: 'Walkover',
  'no-show': 'No-show',
};

/** What puts an entrant above the next one down. */
function explainLead({ scoring }: TournamentView, upper: Standing, lower: Standing): string | undefined {
  const { aheadBy } = upper;
  const against = (own = 0, other = 0): string => `${formatPoints(own)} against ${formatPoints(other)}`;
  if (aheadBy === null) return undefined;
  if (aheadBy === 'knockout') return 'by going further in the knockout';
  if (aheadBy === 'points') return `on points, ${against(upper.points, lower.points)}`;
  if (aheadBy === 'lot') return 'by lot, since they are level on points and on every tie-break';
  const index = scoring.tieBreaks.indexOf(aheadBy);
  const values = against(upper.tieBreaks[index], lower.tieBreaks[index]);
  return `on the tie-break “${TIE_BREAK_WORDS[aheadBy].name}”, ${values}`;
}

function describePoints({ points, forVerdict, forScore }: Line): string {
  const total = formatPoints(points);
  return forVerdict && forScore
    ? `${formatPoints(forVerdict)} + ${formatPoints(forScore)} = ${total}`
    : total;
}

interface Props {
  readonly view: TournamentView;
  /** The entrant's index in the standings. */
  readonly place: number;
  readonly nameOf: NameOf;
}

function LineRows({ view, line, nameOf }: Omit<Props, 'place'> & { line: Line }): VNode {
  const why = explainLine(view, line);
  return (
    <>
      <tr>
        <td>{line.isKnockout && line.round ? roundName(view, line.round) : (line.round ?? '–')}</td>
        <td>
          <bdi>{line.opponent === null ? '–' : nameOf(line.opponent)}</bdi>
        </td>
        <td>{VERDICT_NAMES[line.verdict]}</td>
        <td>{line.score.map(formatPoints).join(' : ')}</td>
        <td>{line.destroyed.map(formatPoints).join(' : ')}</td>
        <td>{describePoints(line)}</td>
      </tr>
      {why && (
        <tr class="muted">
          <td />
          <td colSpan={HEADINGS.length - 1}>{why}</td>
        </tr>
      )}
    </>
  );
}

/** Where an entrant's points came from, and why they stand between their neighbours. */
export function Working({ view, place, nameOf }: Props): VNode | null {
  const standing = view.standings[place];
  if (!standing) return null;

  const [above, below] = [view.standings[place - 1], view.standings[place + 1]];
  const whyBehind = above && explainLead(view, above, standing);
  const whyAhead = below && explainLead(view, standing, below);

  return (
    <div class="working">
      <table>
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standing.lines.map((line, index) => (
            <LineRows key={index} view={view} line={line} nameOf={nameOf} />
          ))}
        </tbody>
      </table>
      <ul>
        <li class="working-tie-breaks">
          {view.scoring.tieBreaks
            .map(
              (each, index) =>
                `${TIE_BREAK_WORDS[each].name} ${formatPoints(standing.tieBreaks[index] ?? 0)}`,
            )
            .join(' · ')}
        </li>
        {whyBehind && (
          <li>
            Behind <bdi>{above.name}</bdi>, who leads {whyBehind}.
          </li>
        )}
        {whyAhead && (
          <li>
            Ahead of <bdi>{below.name}</bdi> {whyAhead}.
          </li>
        )}
      </ul>
    </div>
  );
}

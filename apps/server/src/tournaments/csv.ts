import type { EntrantView, TournamentView } from '@sandtable/protocol';
import type { Line, TieBreak } from '@sandtable/tournament';
import { stringify } from 'csv-stringify/sync';

/** Where lists are separated by semicolons, Excel starts a cell at one, even inside the quotes. */
const FORMULA_AFTER_SEMICOLON = /;(?=[\s"]*[=+\-@＝＋－＠])/g;

function headingOf(id: TieBreak): string {
  if (id === 'fewest-lost') return 'Points lost';
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ');
}

function noteOn({ hasDroppedOut, isSpare, bot }: EntrantView): string {
  return [hasDroppedOut && 'dropped out', isSpare && 'spare', bot && 'bot'].filter(Boolean).join(', ');
}

function tally(lines: readonly Line[], ...verdicts: Line['verdict'][]): number {
  return lines.filter(({ verdict }) => verdicts.includes(verdict)).length;
}

/** The standings for a spreadsheet, with each round's opponent, result and points. No name in it is taken for a formula. */
export function standingsCsv({ scoring, standings, entrants, rounds, campaign }: TournamentView): string {
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  const numbers = rounds.map((_round, index) => index + 1);
  const header = [
    ...[
      'Rank',
      'Name',
      'Points',
      ...scoring.tieBreaks.map(headingOf),
      'Won',
      'Drawn',
      'Lost',
      'Byes',
      ...(campaign ? ['Reputation', 'Caps', 'Experience'] : []),
      'Note',
    ],
    ...numbers.flatMap((number) => ['opponent', 'result', 'points'].map((what) => `Round ${number} ${what}`)),
  ];
  const rows = standings.map(
    ({ entrant, rank, name, points, tieBreaks, lines, reputation, caps, experience }) => {
      const own = byId.get(entrant);
      const played = numbers.map((number) => lines.find(({ round }) => round === number));
      return [
        ...[rank, name, points, ...tieBreaks],
        ...[
          tally(lines, 'won', 'walkover'),
          tally(lines, 'drawn'),
          tally(lines, 'lost', 'no-show'),
          tally(lines, 'bye'),
        ],
        ...(campaign ? [reputation, caps, experience] : []),
        own && noteOn(own),
        ...played.flatMap((line) => [byId.get(line?.opponent ?? '')?.name, line?.verdict, line?.points]),
      ];
    },
  );
  // Without the byte order mark, Excel does not read it as UTF-8.
  return stringify([header, ...rows], {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    cast: {
      string: (text) => text.replace(FORMULA_AFTER_SEMICOLON, ";'"),
      number: (number) => String(Math.round(number * 100) / 100),
    },
  });
}

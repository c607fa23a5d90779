import {
  JUDGE,
  type PieceId,
  type Report,
  type Roll,
  type RuleId,
  type Seat,
  type Sentence,
} from '@sandtable/engine';
import type { LogEntry } from '@sandtable/protocol';
import { takenBack } from '@sandtable/record';

/** A sentence of the log, with the dice and the working that followed it. */
export interface LogLine {
  readonly key: string;
  readonly rule: RuleId;
  readonly seat: Seat | undefined;
  readonly heading: boolean;
  readonly text: Sentence;
  /** The report that began it. */
  readonly report: Report;
  readonly rolls: Roll[];
  readonly details: string[];
  /** For an undo: what it took back. */
  undone?: readonly Sentence[];
}

function lineFor(report: Report, key: string): LogLine {
  const { rule, seat, heading = false, text = [] } = report;
  return { key, rule, seat, heading, text, report, rolls: [], details: [] };
}

/** A takeback never rewinds the clocks or the dice, and never cancels a judge's pause, an edit or an earlier takeback. */
function outlastsTakeback({ undoes, editor, reports }: LogEntry): boolean {
  return (
    undoes !== undefined ||
    editor !== undefined ||
    reports.some(({ rule, newCommitment }) => rule === 'clocks' || rule === JUDGE || newCommitment)
  );
}

/** What happened from one revision until just before another, and still stood then. */
export function undoneBy(entries: readonly LogEntry[], from: number, until: number): Sentence[] {
  const between = entries.filter(({ revision }) => from <= revision && revision < until);
  const gone = takenBack(between);
  return between
    .filter((entry) => !outlastsTakeback(entry) && !gone.has(entry.revision))
    .flatMap(({ reports }) => reports.flatMap(({ text }) => (text ? [text] : [])));
}

/** A report with no sentence of its own adds to the referee's line before it. What was undone is left out. */
export function logLines(entries: readonly LogEntry[]): LogLine[] {
  const undone = takenBack(entries);
  const lines: LogLine[] = [];
  let unfinished: LogLine | undefined;
  for (const entry of entries) {
    const { revision, reports, undoes, editor } = entry;
    if (undone.has(revision) && !outlastsTakeback(entry)) continue;
    // An edit can come between a roll and its outcome, and has no part in either.
    let line = editor === undefined ? unfinished : undefined;
    for (const [index, report] of reports.entries()) {
      if (report.text) {
        line = lineFor(report, `${revision}.${index}`);
        lines.push(line);
      }
      if (report.roll && !report.roll.quiet) line?.rolls.push(report.roll);
      if (report.detail) line?.details.push(report.detail);
    }
    if (undoes && line) line.undone = undoneBy(entries, undoes, revision);
    if (editor === undefined) unfinished = line;
  }
  return lines;
}

/** The pieces that a line names, concerns or moves. */
export function piecesIn({ report: { about = [], show }, text }: LogLine): PieceId[] {
  const named = text.flatMap((part) => (typeof part === 'object' && 'piece' in part ? part.piece : []));
  return [...new Set([...named, ...about, ...(show?.kind === 'slide' ? show.pieces : [])])];
}

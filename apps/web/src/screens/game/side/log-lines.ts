import type { PieceId, Report, Roll, RuleId, Seat, Sentence } from '@sandtable/engine';
import type { LogEntry } from '@sandtable/protocol';
import { takenBack } from '@sandtable/record';

/** A sentence of the log, with the dice and the working that followed it. */
export interface LogLine {
  readonly key: string;
  readonly rule: RuleId;
  readonly seat: Seat | undefined;
  readonly heading: boolean;
  readonly text: Sentence;
  readonly rolls: Roll[];
  readonly details: string[];
  /** For an undo: what it took back. */
  undone?: readonly Sentence[];
}

function lineFor({ rule, seat, heading, text = [] }: Report, key: string): LogLine {
  return { key, rule, seat, heading: heading ?? false, text, rolls: [], details: [] };
}

/** A takeback never rewinds the clocks or the dice, and never cancels an earlier takeback. */
function outlastsTakeback({ undoes, reports }: LogEntry): boolean {
  return (
    undoes !== undefined || reports.some(({ rule, newCommitment }) => rule === 'clocks' || newCommitment)
  );
}

/** What happened from one revision until just before another, and still stood then. */
export function undoneBy(entries: readonly LogEntry[], from: number, until: number): Sentence[] {
  const before = entries.filter(({ revision }) => revision < until);
  const gone = takenBack(before);
  return before
    .filter((entry) => entry.revision >= from && !outlastsTakeback(entry) && !gone.has(entry.revision))
    .flatMap(({ reports }) => reports.flatMap(({ text }) => (text ? [text] : [])));
}

/** A report with no sentence of its own adds to the line before it. What was undone is left out. */
export function logLines(entries: readonly LogEntry[]): LogLine[] {
  const undone = takenBack(entries);
  const lines: LogLine[] = [];
  for (const { revision, reports, undoes } of entries.filter(
    (entry) => outlastsTakeback(entry) || !undone.has(entry.revision),
  )) {
    for (const [index, report] of reports.entries()) {
      if (report.text) lines.push(lineFor(report, `${revision}.${index}`));
      if (report.roll && !report.roll.quiet) lines.at(-1)?.rolls.push(report.roll);
      if (report.detail) lines.at(-1)?.details.push(report.detail);
    }
    const last = lines.at(-1);
    if (undoes && last) last.undone = undoneBy(entries, undoes, revision);
  }
  return lines;
}

export function piecesIn({ text }: LogLine): PieceId[] {
  return text.flatMap((part) => (typeof part === 'object' && 'piece' in part ? part.piece : []));
}

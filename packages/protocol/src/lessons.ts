import type { Chapter, RuleEntry, RuleId } from '@sandtable/engine';

/** As much as a tip has room for. */
export const LONGEST_LINE = 130;

/** A rule as a tip tells it. */
export interface Lesson {
  readonly rule: RuleId;
  readonly name: string;
  readonly line: string;
  readonly isGoal: boolean;
}

/** A player's own scenario may have a rule of any length. */
function shortened(line: string): string {
  return line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE).replace(/\W+\w*$/, '')}…` : line;
}

function lineOf({ line, passages }: RuleEntry): string {
  const text = passages[0]?.text ?? '';
  return line ?? shortened(/^.*?\.(?= )/s.exec(text)?.[0] ?? text);
}

/** Conventions, such as how to measure, are not what a newcomer trips over. */
export function lessonsOf(rulebook: readonly Chapter[]): Lesson[] {
  return rulebook
    .flatMap(({ entries }) => entries)
    .filter(({ convention }) => !convention)
    .map((entry) => ({ rule: entry.id, name: entry.name, line: lineOf(entry), isGoal: !!entry.goal }));
}

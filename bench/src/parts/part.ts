import type { RecordedGame } from '../library.ts';

export interface Run {
  readonly games: readonly RecordedGame[];
  /** A smaller and shorter load. */
  readonly quick: boolean;
  /** A checkout of an earlier version, whose benchmark has been run. */
  readonly against: string | undefined;
}

/** A line of the table in docs/performance.md. */
export interface Row {
  readonly measure: string;
  readonly result: string;
  readonly target?: { readonly text: string; readonly isMet: boolean };
}

export interface Findings {
  readonly rows: readonly Row[];
  /** What it adds to the line of JSON. */
  readonly figures: object;
}

export type Part = (run: Run) => Promise<Findings>;

export function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** A row whose target is that one figure be at most so many times another. */
export function ratioRow(measure: string, unit: string, value: number, base: number, most: number): Row {
  return {
    measure,
    result: `${figure(value)} against ${figure(base)} ${unit}: ${(value / base).toFixed(2)} ×`,
    target: { text: `at most ${most} ×`, isMet: value <= base * most },
  };
}

export function limitRow(measure: string, unit: string, value: number, most: number, note = ''): Row {
  return {
    measure,
    result: `${figure(value)} ${unit}${note && ` (${note})`}`,
    target: { text: `at most ${figure(most)} ${unit}`, isMet: value <= most },
  };
}

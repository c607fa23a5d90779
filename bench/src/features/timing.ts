import { percentile, rounded } from '../statistics.ts';

export const TIMES = 10;

/** A feature's milliseconds at the usual size, and at a larger one. */
export interface Timing {
  readonly measure: string;
  readonly usualMs: number;
  readonly largeMs: number;
}

/** `msAt` is given how many times the usual size to use. */
export async function atBothSizes(
  measure: string,
  msAt: (times: number) => Promise<number>,
): Promise<Timing> {
  return { measure, usualMs: rounded(await msAt(1)), largeMs: rounded(await msAt(TIMES)) };
}

/** Milliseconds, by what took them. */
export type Costs = Record<string, number>;

export function compare(usual: Costs, large: Costs): Timing[] {
  return Object.entries(usual).map(([measure, ms]) => ({
    measure,
    usualMs: rounded(ms),
    largeMs: rounded(large[measure] ?? 0),
  }));
}

export async function medianOf(rounds: number, measure: (round: number) => Promise<number>): Promise<number> {
  const ms: number[] = [];
  for (let round = 0; round < rounds; round += 1) ms.push(await measure(round));
  return percentile(ms, 50);
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

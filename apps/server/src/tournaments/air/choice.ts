import type { AirChoice } from '@sandtable/protocol';

/** How long a game's result stays on air before the next game. */
export const LINGER_MS = 12_000;

export interface Showing {
  readonly game: string | null;
  readonly isChosen: boolean;
}

/** A game that is chosen during play lasts until its result has been seen. One that is chosen for its result lasts on. */
export function lapsesAt({ airsAt }: AirChoice, resultAirsAt: number | undefined): number {
  return resultAirsAt === undefined || resultAirsAt <= airsAt ? Infinity : resultAirsAt + LINGER_MS;
}

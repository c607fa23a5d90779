import type { Tally } from '@sandtable/match/simulate';
import type { FileData } from '@sandtable/systems/files';

/** What the bots' worker is asked. */
export interface Trial {
  readonly file: FileData;
  readonly isSkilled: boolean;
  readonly games: number;
}

/** What it says after each game. */
export interface Report {
  readonly tally: Tally;
  readonly problem: string | undefined;
}

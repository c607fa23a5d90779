import type { GameState, Rules } from '@sandtable/engine';
import type fc from 'fast-check';
import type { Venue } from '../venue.ts';

/** What bad messages are sent to: a game as it stands, and another that waits in its lobby. */
export interface Target {
  readonly venue: Venue;
  readonly id: string;
  /** The awaited seat's. */
  readonly secret: string;
  readonly revision: number;
  readonly state: GameState;
  readonly rules: Rules;
  readonly lobby: { readonly id: string; readonly secret: string; readonly invitation: string };
  /** Generates messages from the test's seed, and counts them. */
  sample<T>(arbitrary: fc.Arbitrary<T>, count: number): T[];
}

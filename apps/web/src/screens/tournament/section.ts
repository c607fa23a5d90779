import type { ScenarioSummary, TournamentView } from '@sandtable/protocol';

/** What each section of an event's page is given. */
export interface SectionProps {
  readonly view: TournamentView;
  /** The reader's own entrant. */
  readonly own: string | undefined;
  /** The entrants that the reader has searched for, if they have. */
  readonly only: ReadonlySet<string> | undefined;
  readonly scenarios: readonly ScenarioSummary[];
}

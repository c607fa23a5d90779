import type { TableView, TournamentView } from '@sandtable/protocol';

/** Rounds and tables are numbered from 1. */
export interface NumberedTable extends TableView {
  readonly round: number;
  readonly number: number;
}

/** The latest round's tables, and then a campaign's challenges of earlier rounds that are still unfinished. */
export function currentTables({ rounds }: Pick<TournamentView, 'rounds'>): NumberedTable[] {
  return rounds
    .map(({ tables, isOfChallenges }, index) =>
      tables
        .map((table, place) => ({ ...table, round: index + 1, number: place + 1 }))
        .filter(({ round, result }) => round === rounds.length || (isOfChallenges && !result)),
    )
    .reverse()
    .flat();
}

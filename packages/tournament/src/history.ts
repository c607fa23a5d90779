import type { Seat } from '@sandtable/engine';
import type { Tournament } from './tournament.ts';

/** Where the rounds so far have put one entrant, whatever the results. */
export interface History {
  /** Once for each meeting. */
  readonly opponents: string[];
  readonly seats: Seat[];
  byes: number;
}

export type Histories = (entrant: string) => History;

export function historiesOf({ rounds }: Pick<Tournament, 'rounds'>): Histories {
  const histories = new Map<string, History>();
  function historyOf(entrant: string): History {
    const history = histories.get(entrant) ?? { opponents: [], seats: [], byes: 0 };
    histories.set(entrant, history);
    return history;
  }
  function meet(entrant: string, seat: Seat, opponent: string): void {
    historyOf(entrant).opponents.push(opponent);
    historyOf(entrant).seats.push(seat);
  }
  for (const { tables, bye } of rounds) {
    if (bye !== null) historyOf(bye).byes += 1;
    for (const { entrants } of tables) {
      meet(entrants[0], 0, entrants[1]);
      meet(entrants[1], 1, entrants[0]);
    }
  }
  return historyOf;
}

export function haveMet({ rounds }: Pick<Tournament, 'rounds'>, one: string, other: string): boolean {
  return rounds.some(({ tables }) =>
    tables.some(({ entrants }) => entrants.includes(one) && entrants.includes(other)),
  );
}

/** For each of a league's entrants, the others whom they have still to play. */
export function fixturesLeft(field: readonly string[], historyOf: Histories): Map<string, string[]> {
  const leftFor = (id: string): string[] =>
    field.filter((other) => other !== id && !historyOf(id).opponents.includes(other));
  return new Map(field.map((id) => [id, leftFor(id)]));
}

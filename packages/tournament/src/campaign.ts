// A campaign gives each entrant a number of games. A paired round uses one of everybody's, and a challenge one of each side's.
import type { Round, Tournament } from './tournament.ts';

function playsIn({ tables }: Round, entrant: string): boolean {
  return tables.some(({ entrants }) => entrants.includes(entrant));
}

export function gamesLeft({ swissRounds, rounds }: Tournament, entrant: string): number {
  const used = rounds.filter((round) => !round.isOfChallenges || playsIn(round, entrant));
  return Math.max(0, swissRounds - used.length);
}

/** The index of the round that lists a challenge: the first after each side's last game, and after any that was paired. */
export function roundForChallenge({ rounds }: Tournament, sides: readonly string[]): number {
  return 1 + rounds.findLastIndex((round) => !round.isOfChallenges || sides.some((id) => playsIn(round, id)));
}

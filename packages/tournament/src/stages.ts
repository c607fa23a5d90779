import type { Format, Round, Tournament } from './tournament.ts';

/** The index of the first round in which a loser goes out. */
export function knockoutStart({ format, cut, swissRounds }: Tournament): number {
  if (format === 'knockout') return 0;
  return format === 'swiss' && cut > 0 ? swissRounds : Infinity;
}

/** How a round is paired. The first has index 0. */
export function stageOf(tournament: Tournament, roundIndex: number): Format {
  return roundIndex >= knockoutStart(tournament) ? 'knockout' : tournament.format;
}

export function knockoutRounds(tournament: Tournament): readonly Round[] {
  return tournament.rounds.slice(knockoutStart(tournament));
}

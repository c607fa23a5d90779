import { pairNextRound } from '../pairing/index.ts';
import { cannotPair } from '../progress.ts';
import type { Entrant, Table, TableResult, Tournament } from '../tournament.ts';

/** Entrants are named by letters, and the lot puts them in that order. */
export function tournamentOf(letters: string, changes: Partial<Tournament> = {}): Tournament {
  return {
    format: 'swiss',
    swissRounds: 3,
    cut: 0,
    forceSize: 0,
    scoring: { win: 3, draw: 1, loss: 0, addsScore: false, tieBreaks: [] },
    entrants: [...letters].map((id, index) => ({ id, lot: index / 100, isOut: false, isSpare: false })),
    rounds: [],
    ...changes,
  };
}

export function withEntrant(tournament: Tournament, id: string, changes: Partial<Entrant>): Tournament {
  const entrants = tournament.entrants.map((each) => (each.id === id ? { ...each, ...changes } : each));
  return { ...tournament, entrants };
}

export function resultOf(winner: 0 | 1 | null, changes: Partial<TableResult> = {}): TableResult {
  return { winner, ending: 'played', score: [0, 0], destroyed: [0, 0], ...changes };
}

/** `AB` is a game that A won, and `A=B` a draw. */
export function table(game: string, changes: Partial<TableResult> = {}): Table {
  return { entrants: [game[0], game.at(-1)], result: resultOf(game.includes('=') ? null : 0, changes) };
}

export function withRound(tournament: Tournament, tables: (string | Table)[], bye = null): Tournament {
  const round = { tables: tables.map((each) => (typeof each === 'string' ? table(each) : each)), bye };
  return { ...tournament, rounds: [...tournament.rounds, round] };
}

function earlierLetterWins([first, second]) {
  return resultOf(first < second ? 0 : 1);
}

export function playRound(tournament: Tournament, decide = earlierLetterWins): Tournament {
  const { tables, bye } = pairNextRound(tournament);
  return withRound(
    tournament,
    tables.map((entrants) => ({ entrants, result: decide(entrants) })),
    bye,
  );
}

export function playOut(tournament: Tournament, decide = earlierLetterWins): Tournament {
  return cannotPair(tournament) ? tournament : playOut(playRound(tournament, decide), decide);
}

/** The next round's tables, each as its letters in order. */
export function nextTables(tournament: Tournament): string[] {
  return pairNextRound(tournament).tables.map((entrants) => [...entrants].sort().join(''));
}

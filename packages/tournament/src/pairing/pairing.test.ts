import { describe, expect, test } from 'vitest';
import { cannotPair, haveMet, isOver, roundCount, swapped } from '../index.ts';
import {
  nextTables,
  playOut,
  playRound,
  table,
  tournamentOf,
  withEntrant,
  withRound,
} from '../testing/tournaments.ts';
import { pairNextRound } from './index.ts';

describe('Swiss', () => {
  test('pairs neighbours, by lot and then by rank', () => {
    const first = tournamentOf('ABCDEFGH');
    expect(nextTables(first)).toEqual(['AB', 'CD', 'EF', 'GH']);
    expect(nextTables(playRound(first))).toEqual(['AC', 'EG', 'BD', 'FH']);
  });

  test('passes over a neighbour who has been met', () => {
    expect(nextTables(withRound(tournamentOf('ABCD'), ['A=B', 'C=D']))).toEqual(['AC', 'BD']);
  });

  test('gives the bye to the lowest who has had none', () => {
    const event = tournamentOf('ABCDE', {
      scoring: { win: 0, draw: 0, loss: 0, addsScore: false, tieBreaks: [] },
    });
    expect(playOut(event).rounds.map(({ bye }) => bye)).toEqual(['E', 'D', 'C']);
  });

  test('gives no bye for leaving and rejoining', () => {
    const away = playRound(withEntrant(playRound(tournamentOf('ABCDEFGHI')), 'H', { isOut: true }));
    const back = withEntrant(away, 'H', { isOut: false });
    expect(pairNextRound(back).bye).toBe('F');
  });

  test('spares a late entrant the bye', () => {
    const late = withEntrant(playRound(withEntrant(tournamentOf('ABCDE'), 'E', { isOut: true })), 'E', {
      isOut: false,
    });
    expect(pairNextRound(late).bye).toBe('D');
  });

  test('seats the spare only against whoever would have had the bye', () => {
    expect(nextTables(withEntrant(tournamentOf('ABCD'), 'A', { isSpare: true }))).toEqual(['BC', 'AD']);
    expect(nextTables(withEntrant(tournamentOf('ABC'), 'A', { isSpare: true }))).toEqual(['BC']);
  });

  test('keeps apart two who have both had the first seat twice', () => {
    const event = withRound(withRound(tournamentOf('ABCDEFGH'), ['AE', 'BF', 'CG', 'DH']), [
      'AC',
      'BD',
      'EG',
      'FH',
    ]);
    expect(nextTables(event)).not.toContain('AB');
  });

  test('repeats a game only once all have met', () => {
    const event = playOut(tournamentOf('ABCD', { swissRounds: 4 }));
    const games = event.rounds.flatMap(({ tables }) =>
      tables.map(({ entrants }) => entrants.toSorted().join('')),
    );
    expect(new Set(games.slice(0, 6)).size).toBe(6);
    expect(games).toHaveLength(8);
  });
});

test.each(['ABCDEF', 'ABCDEFGH', 'ABCDEFGHIJ'])('the league of %s is no longer for a drop-out', (letters) => {
  const league = playRound(playRound(tournamentOf(letters, { format: 'league' })));
  expect(playOut(withEntrant(league, 'A', { isOut: true })).rounds).toHaveLength(letters.length - 1);
});

describe('a knockout', () => {
  test('sets the best seed against the worst', () => {
    const event = tournamentOf('ABCDEFGH', { format: 'knockout' });
    expect(nextTables(event)).toEqual(['AH', 'BG', 'CF', 'DE']);
    expect(nextTables(playRound(event))).toEqual(['AD', 'BC']);
    expect(roundCount(event)).toBe(3);
  });

  test('settles a draw by score, by what was destroyed, and then by seed', () => {
    const draws = [table('A=H', { score: [1, 2] }), table('B=G', { destroyed: [1, 2] }), 'F=C', 'D=E'];
    expect(nextTables(withRound(tournamentOf('ABCDEFGH', { format: 'knockout' }), draws))).toEqual([
      'CH',
      'DG',
    ]);
  });

  test('takes nobody late, and nobody from a table that both missed', () => {
    const event = withRound(tournamentOf('ABCDE', { format: 'knockout' }), [
      'AD',
      table('B=C', { ending: 'no-show' }),
    ]);
    expect(isOver(event)).toBe(true);
  });

  test('after a cut has the best who are still there', () => {
    const swiss = playRound(tournamentOf('ABCDEFGH', { swissRounds: 1, cut: 4 }));
    expect(nextTables(swiss)).toEqual(['AG', 'CE']);
    expect(nextTables(withEntrant(swiss, 'C', { isOut: true }))).toEqual(['AG', 'BE']);
  });

  test('after a cut halves until it fits the field', () => {
    expect(nextTables(playRound(tournamentOf('ABCDEF', { swissRounds: 1, cut: 8 })))).toHaveLength(2);
  });
});

describe('the next round', () => {
  test.each(['swiss', 'league', 'knockout'])(
    'of a %s waits for every result, and its length holds meanwhile',
    (format) => {
      const event = withRound(tournamentOf('ABCD', { format }), ['AB', { entrants: ['C', 'D'] }]);
      expect(cannotPair(event)).toBe('Round 1 has 1 unfinished game');
      expect(() => pairNextRound(event)).toThrow('unfinished');
      expect(roundCount(event)).toBe(roundCount(tournamentOf('ABCD', { format })));
    },
  );

  test('needs two entrants', () => {
    expect(cannotPair(tournamentOf('A'))).toMatch('two entrants');
    expect(isOver(tournamentOf(''))).toBe(false);
  });

  test('never comes once everybody has left', () => {
    const event = playRound(tournamentOf('ABCD'));
    const empty = { ...event, entrants: event.entrants.map((each) => ({ ...each, isOut: true })) };
    expect(cannotPair(empty)).toBe('The event is over');
  });

  test('can be changed by swapping two, the bye among them', () => {
    const pairing = { tables: [['A', 'B']], bye: 'C' };
    expect(swapped(pairing, 'B', 'C')).toEqual({ tables: [['A', 'C']], bye: 'B' });
    expect(swapped(pairing, 'A', 'B')).toEqual({ tables: [['B', 'A']], bye: 'C' });
  });

  test('can be checked for rematches', () => {
    const event = withRound(tournamentOf('ABCD'), ['AB', 'CD']);
    expect([haveMet(event, 'B', 'A'), haveMet(event, 'A', 'C')]).toEqual([true, false]);
  });
});

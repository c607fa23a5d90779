import { expect, test } from 'vitest';
import { cannotPair, gamesLeft, isOver, roundCount, roundForChallenge } from './index.ts';
import { pairNextRound } from './pairing/index.ts';

const result = { winner: 0, ending: 'played', score: [0, 0], destroyed: [0, 0] };
const played = (pair: string) => ({ entrants: [...pair], result });
const paired = (...pairs: string[]) => ({ tables: pairs.map(played), bye: null });
const challenges = (...pairs: string[]) => ({ ...paired(...pairs), isOfChallenges: true });

function campaign(games: number, ...rounds: object[]) {
  const entrants = [...'abcd'].map((id, index) => ({ id, lot: index / 10, isOut: false, isSpare: false }));
  const scoring = { win: 3, draw: 1, loss: 0, addsScore: false, tieBreaks: [] };
  return { format: 'campaign', swissRounds: games, cut: 0, scoring, forceSize: 0, entrants, rounds };
}

test('a paired round uses one of everybody’s games, and a challenge one of each side’s', () => {
  const tournament = campaign(3, paired('ab'), challenges('ac'));
  expect([...'abcd'].map((id) => gamesLeft(tournament, id))).toEqual([1, 2, 1, 2]);
  expect([roundCount(campaign(3)), roundCount(tournament)]).toEqual([3, 4]);
});

test('a challenge is listed after both sides’ last games, and after every paired round', () => {
  const tournament = campaign(9, challenges('ab'), paired('ab'), challenges('ab'), challenges('ac'));
  expect(['bd', 'cd', 'de'].map((sides) => roundForChallenge(tournament, [...sides]))).toEqual([3, 4, 2]);
});

test('only those with games left are paired, and it is over when fewer than two have any', () => {
  expect(
    pairNextRound(campaign(1, challenges('ab')))
      .tables.flat()
      .sort(),
  ).toEqual(['c', 'd']);
  expect(isOver(campaign(2, challenges('ab'), challenges('ac'), challenges('bc')))).toBe(true);
});

test('an unfinished game of an earlier round holds up the next pairing and the end', () => {
  const first = { ...challenges(), tables: [played('ab'), { entrants: ['c', 'd'] }] };
  expect(cannotPair(campaign(2, first, challenges('ab')))).toBe('The campaign has 1 unfinished game');
  expect(isOver(campaign(1, first, challenges('ab')))).toBe(false);
});

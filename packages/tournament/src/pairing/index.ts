import { historiesOf } from '../history.ts';
import { cannotPair, fieldOf } from '../progress.ts';
import { stageOf } from '../stages.ts';
import type { Pairing, Tournament } from '../tournament.ts';
import { pairByRank } from './by-rank.ts';
import { byeOrder } from './byes.ts';
import { pairLeague } from './league.ts';

/** The same tournament always gives the same pairing. Ask `cannotPair` first. */
export function pairNextRound(tournament: Tournament): Pairing {
  const obstacle = cannotPair(tournament);
  if (obstacle) throw new Error(obstacle);
  const { entrants, rounds, swissRounds } = tournament;
  const historyOf = historiesOf(tournament);
  const field = fieldOf(tournament);
  const round = { field, byeOrder: byeOrder(field, historyOf, rounds.length) };

  switch (stageOf(tournament, rounds.length)) {
    case 'league':
      return pairLeague(tournament, field, round.byeOrder, historyOf);
    case 'campaign':
    case 'swiss': {
      const spares = entrants.filter(({ isSpare, isOut }) => isSpare && !isOut).map(({ id }) => id);
      const [spare] = spares.sort(
        (one, other) => historyOf(one).seats.length - historyOf(other).seats.length,
      );
      const roundsAfter = swissRounds - rounds.length - 1;
      return pairByRank({ ...round, spare, roundsAfter, distance: (one, other) => other - one }, historyOf);
    }
    case 'knockout': {
      // The best seed meets the worst, the second best the second worst, and so on.
      const distance = (one: number, other: number): number => one + other - (field.length - 1);
      return pairByRank({ ...round, spare: undefined, roundsAfter: 0, distance }, historyOf);
    }
  }
}

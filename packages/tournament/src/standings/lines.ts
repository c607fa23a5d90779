import { opponent, SEATS, type Seat } from '@sandtable/engine';
import { historiesOf } from '../history.ts';
import { stageOf } from '../stages.ts';
import type { Line, Round, TableResult, Tournament } from '../tournament.ts';

type Outcome = Pick<Line, 'verdict' | 'score' | 'destroyed'>;
type Meeting = Outcome & Pick<Line, 'round' | 'opponent' | 'isKnockout'>;

const NOTHING = { score: [0, 0], destroyed: [0, 0] } as const;

function bestWinningScore({ tables }: Round): number {
  const scores = tables.map(({ result }) =>
    result?.ending === 'played' && result.winner !== null ? result.score[result.winner] : 0,
  );
  return Math.max(0, ...scores);
}

/** What an entrant gets for a game that they had no chance to play. */
function unplayedWin({ forceSize }: Tournament, round: Round): Pick<Line, 'score' | 'destroyed'> {
  return { score: [bestWinningScore(round), 0], destroyed: [Math.floor(forceSize / 2), 0] };
}

/** Staying away must not be better for the tie-breaks than coming and losing. */
function noShowIn({ tables }: Round): Outcome {
  const results = tables.flatMap(({ result }) => (result && result.ending !== 'no-show' ? result : []));
  const most = (key: 'score' | 'destroyed'): number =>
    Math.max(0, ...results.flatMap((result) => result[key]));
  return { verdict: 'no-show', score: [0, most('score')], destroyed: [0, most('destroyed')] };
}

function outcomeFor(
  seat: Seat,
  result: TableResult,
  unplayed: ReturnType<typeof unplayedWin>,
  noShow: Outcome,
): Outcome {
  const { winner, ending, score, destroyed } = result;
  if (ending === 'no-show') return winner === seat ? { verdict: 'walkover', ...unplayed } : noShow;
  // Giving up neither keeps a lead nor denies the winner the score that they might have reached.
  const scoreOf = (each: Seat): number => {
    if (ending === 'played' || winner === null) return score[each];
    return each === winner ? Math.max(score[each], unplayed.score[0]) : 0;
  };
  const decided = winner === seat ? 'won' : 'lost';
  return {
    verdict: winner === null ? 'drawn' : decided,
    score: [scoreOf(seat), scoreOf(opponent(seat))],
    destroyed: [destroyed[seat], destroyed[opponent(seat)]],
  };
}

/** A league's bye is only a rest, since everybody plays the same games in the end. */
export function isWin({ format }: Pick<Tournament, 'format'>, verdict: Line['verdict']): boolean {
  return verdict === 'won' || verdict === 'walkover' || (verdict === 'bye' && format !== 'league');
}

/** After a cut, the points and tie-breaks stay as Swiss left them. */
export function counts({ format }: Tournament, { isKnockout }: Pick<Line, 'isKnockout'>): boolean {
  return !isKnockout || format === 'knockout';
}

function pointsFor(tournament: Tournament, verdict: Line['verdict']): number {
  const { win, draw, loss } = tournament.scoring;
  if (isWin(tournament, verdict)) return win;
  if (verdict === 'drawn') return draw;
  return verdict === 'lost' ? loss : 0;
}

function scored(tournament: Tournament, meeting: Meeting): Line {
  const isCounted = counts(tournament, meeting);
  const forVerdict = isCounted ? pointsFor(tournament, meeting.verdict) : 0;
  const forScore = isCounted && tournament.scoring.addsScore ? meeting.score[0] : 0;
  return { points: forVerdict + forScore, forVerdict, forScore, ...meeting };
}

function* meetingsIn(tournament: Tournament, round: Round, index: number): Iterable<[string, Meeting]> {
  const stage = stageOf(tournament, index);
  const meeting = (other: string | null, outcome: Outcome): Meeting => ({
    round: index + 1,
    isKnockout: stage === 'knockout',
    opponent: other,
    ...outcome,
  });
  const unplayed = unplayedWin(tournament, round);
  const noShow = noShowIn(round);
  if (round.bye !== null)
    yield [round.bye, meeting(null, { verdict: 'bye', ...(stage === 'league' ? NOTHING : unplayed) })];
  for (const { entrants, result } of round.tables) {
    if (!result) continue;
    for (const seat of SEATS)
      yield [entrants[seat], meeting(entrants[opponent(seat)], outcomeFor(seat, result, unplayed, noShow))];
  }
}

/** When somebody leaves a league, those who had yet to play them win by default, so that all have as many games. */
function* abandonedFixtures(tournament: Tournament): Iterable<[string, Meeting]> {
  const { entrants, rounds } = tournament;
  const historyOf = historiesOf(tournament);
  for (const { id: leaver } of entrants.filter(({ isOut }) => isOut)) {
    const played = rounds.filter(({ tables }) => tables.some((table) => table.entrants.includes(leaver)));
    const last = played.at(-1);
    if (!last) continue;
    const win = unplayedWin(tournament, last);
    for (const { id, isOut, isSpare } of entrants) {
      if (isOut || isSpare || historyOf(id).opponents.includes(leaver)) continue;
      yield [id, { round: null, isKnockout: false, opponent: leaver, verdict: 'walkover', ...win }];
    }
  }
}

/** What each result so far was worth, by entrant. */
export function linesOf(tournament: Tournament): Map<string, Line[]> {
  const meetings = tournament.rounds.flatMap((round, index) => [...meetingsIn(tournament, round, index)]);
  if (tournament.format === 'league') meetings.push(...abandonedFixtures(tournament));
  const lines = new Map(tournament.entrants.map(({ id }): [string, Line[]] => [id, []]));
  for (const [entrant, meeting] of meetings) lines.get(entrant)?.push(scored(tournament, meeting));
  return lines;
}

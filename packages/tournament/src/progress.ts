import { count } from '@sandtable/engine';
import { gamesLeft } from './campaign.ts';
import { fixturesLeft, historiesOf } from './history.ts';
import { knockoutStart, stageOf } from './stages.ts';
import { rowsByPoints } from './standings/by-points.ts';
import { bracketOf } from './standings/knockout.ts';
import { sum } from './sum.ts';
import type { Tournament } from './tournament.ts';

/** Those who would be in the next round, the best first. The spares are not among them. */
export function fieldOf(tournament: Tournament): readonly string[] {
  const rows = rowsByPoints(tournament);
  if (stageOf(tournament, tournament.rounds.length) === 'knockout') return bracketOf(tournament, rows).alive;
  const field = rows.flatMap(({ entrant }) => (entrant.isOut || entrant.isSpare ? [] : entrant.id));
  return tournament.format === 'campaign' ? field.filter((id) => gamesLeft(tournament, id) > 0) : field;
}

/** Only in a campaign can they be in a round before the last. */
function unfinishedTables({ format, rounds }: Tournament): number {
  const open = format === 'campaign' ? rounds : rounds.slice(-1);
  return sum(open, ({ tables }) => tables.filter(({ result }) => !result).length);
}

/** It lasts until fewer than two have a game left. */
function campaignRoundsLeft(tournament: Tournament, field: readonly string[]): number {
  if (tournament.rounds.length === 0) return tournament.swissRounds;
  return field.map((id) => gamesLeft(tournament, id)).sort((one, other) => other - one)[1] ?? 0;
}

function leagueRoundsLeft(tournament: Tournament, field: readonly string[]): number {
  const games = [...fixturesLeft(field, historiesOf(tournament)).values()].map(({ length }) => length);
  const tablesInARound = Math.floor(field.length / 2);
  return Math.max(...games, Math.ceil(sum(games, (each) => each) / 2 / tablesInARound));
}

function roundsLeft(tournament: Tournament): number {
  const { format, swissRounds, cut, rounds } = tournament;
  const field = fieldOf(tournament);
  if (format === 'campaign') return campaignRoundsLeft(tournament, field);
  if (format === 'swiss' && rounds.length < swissRounds) {
    const hasEmptied = rounds.length > 0 && field.length < 2;
    const cutRounds = Math.floor(Math.log2(Math.max(1, Math.min(cut, field.length))));
    return hasEmptied ? 0 : swissRounds - rounds.length + cutRounds;
  }
  if (field.length < 2) return 0;
  if (format === 'league') return leagueRoundsLeft(tournament, field);
  if (rounds.length < knockoutStart(tournament)) return 0;
  const isUnderWay = rounds.length > knockoutStart(tournament);
  const contested = rounds
    .at(-1)
    ?.tables.filter((table) => !table.result && table.entrants.every((id) => field.includes(id)));
  return Math.ceil(Math.log2(field.length - ((isUnderWay && contested?.length) || 0)));
}

/** How many rounds there will be, if nobody else enters or leaves. A league that has had either may need one or two more. */
export function roundCount(tournament: Tournament): number {
  return tournament.rounds.length + roundsLeft(tournament);
}

/** Every game has its result, and there is no round left to play, or too few remain to play one. */
export function isOver(tournament: Tournament): boolean {
  return tournament.rounds.length > 0 && unfinishedTables(tournament) === 0 && roundsLeft(tournament) === 0;
}

/** Why the next round cannot be paired now, if it cannot. */
export function cannotPair(tournament: Tournament): string | undefined {
  const unfinished = unfinishedTables(tournament);
  const where = tournament.format === 'campaign' ? 'The campaign' : `Round ${tournament.rounds.length}`;
  if (unfinished > 0) return `${where} has ${count(unfinished, 'unfinished game')}`;
  if (isOver(tournament)) return 'The event is over';
  return fieldOf(tournament).length < 2
    ? 'A round needs at least two entrants who are ready to play'
    : undefined;
}

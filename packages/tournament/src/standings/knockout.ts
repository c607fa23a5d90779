import { knockoutRounds } from '../stages.ts';
import type { Round, Table, Tournament } from '../tournament.ts';
import type { Row } from './by-points.ts';

/** A draw goes by the score, then by what was destroyed, and then to the better seed. If neither came, both are out. */
function goesThrough({ entrants, result }: Table, seeds: readonly string[]): string | undefined {
  if (!result) return undefined;
  const { winner, ending, score, destroyed } = result;
  if (winner !== null) return entrants[winner];
  if (ending === 'no-show') return undefined;
  const lead =
    score[0] - score[1] ||
    destroyed[0] - destroyed[1] ||
    seeds.indexOf(entrants[1]) - seeds.indexOf(entrants[0]);
  return entrants[lead > 0 ? 0 : 1];
}

/** A cut is seeded by Swiss, and any other knockout by lot. */
function seedsOf({ format, entrants }: Tournament, rows: readonly Row[]): string[] {
  const seeded =
    format === 'knockout'
      ? [...entrants].sort((one, other) => one.lot - other.lot)
      : rows.map((row) => row.entrant);
  return seeded.map(({ id }) => id);
}

/** Who went through from each table of the knockout's rounds that another has been paired from. */
export function settledWinners(tournament: Tournament, rows: readonly Row[]): (string | undefined)[] {
  const seeds = seedsOf(tournament, rows);
  const settled = knockoutRounds(tournament).slice(0, -1);
  return settled.flatMap(({ tables }) => tables.map((table) => goesThrough(table, seeds)));
}

function playersIn({ tables, bye }: Round): string[] {
  return [...tables.flatMap(({ entrants }) => entrants), ...(bye === null ? [] : [bye])];
}

export interface Bracket {
  /** For each who got into the knockout, the furthest round that they have earned a place in, from 1. */
  readonly reached: ReadonlyMap<string, number>;
  /** Those who can still win it, the best seed first. Before it begins, these are the ones who would qualify. */
  readonly alive: readonly string[];
}

/** A cut shrinks by halves to fit the field, so that it needs no byes. */
function qualifiers({ format, cut }: Tournament, field: readonly string[]): readonly string[] {
  if (format === 'knockout') return field;
  return field.slice(0, 2 ** Math.floor(Math.log2(Math.min(cut, field.length))));
}

export function bracketOf(tournament: Tournament, rows: readonly Row[]): Bracket {
  const seeds = seedsOf(tournament, rows);
  const present = new Set(
    tournament.entrants.filter((each) => !each.isOut && !each.isSpare).map(({ id }) => id),
  );
  const field = seeds.filter((id) => present.has(id));
  const rounds = knockoutRounds(tournament);
  const reached = new Map<string, number>();
  for (const [index, round] of rounds.entries()) {
    for (const id of playersIn(round)) reached.set(id, index + 1);
    const through = [...round.tables.map((table) => goesThrough(table, seeds)), round.bye];
    for (const id of through) if (id) reached.set(id, index + 2);
  }
  const last = rounds.at(-1);
  if (!last) return { reached, alive: qualifiers(tournament, field) };
  const playing = new Set(last.tables.flatMap(({ entrants, result }) => (result ? [] : entrants)));
  return { reached, alive: field.filter((id) => playing.has(id) || (reached.get(id) ?? 0) > rounds.length) };
}

import type { Seat } from '@sandtable/engine';
import type { Contestant, TableOrder } from '@sandtable/match';
import type { Kysely } from 'kysely';
import type { Tables } from '../storage/tables.ts';
import { readForce, readSetup } from '../storage/tournament-files.ts';
import type { TablePlace } from '../storage/tournament-games.ts';
import type { StoredTournament } from '../storage/tournaments.ts';
import { listFor, nameOf } from './readiness.ts';

/** Gathers what a table's game is made from. */
export async function orderFor(
  db: Kysely<Tables>,
  { id, terms, rounds, entrants }: StoredTournament,
  { game, ...place }: TablePlace,
): Promise<TableOrder> {
  const round = rounds[place.round - 1];
  const table = round?.tables[place.table - 1];
  if (!round || table?.game !== game) throw new Error('The event has no such table');
  const { system, file } = round.plan;

  async function contestant(seat: Seat): Promise<Contestant> {
    const entrant = entrants.find((each) => each.id === table?.entrants[seat]);
    if (!entrant) throw new Error('The event has no such entrant');
    const { bot, player } = entrant;
    const list = listFor(entrant, system);
    return { name: nameOf(entrant), bot, player, force: list && (await readForce(db, id, list.file)) };
  }

  const { clockMinutes, clockDays, outOfTime, paceMs, delaySeconds } = terms;
  return {
    id: game,
    fixture: { ...place, name: terms.name, deadline: round.deadline },
    contestants: [await contestant(0), await contestant(1)],
    ...(await readSetup(db, id, file)),
    clockMinutes,
    clockDays,
    outOfTime,
    paceMs,
    delaySeconds,
    public: terms.public,
  };
}

/** The games of two bots in the round that a change adds, if it adds one. */
export function newBotGames(before: StoredTournament, { rounds, entrants }: StoredTournament): string[] {
  const bots = new Set(entrants.flatMap(({ id, bot }) => (bot ? id : [])));
  const tables = rounds[before.rounds.length]?.tables ?? [];
  return tables.filter((table) => table.entrants.every((id) => bots.has(id))).map(({ game }) => game);
}

/** Whether a change is to something that the tournament's games have a copy of. */
export function outdatesTables(before: StoredTournament, after: StoredTournament): boolean {
  return (
    before.terms.name !== after.terms.name ||
    before.endAirsAt !== after.endAirsAt ||
    before.rounds.some(({ deadline }, index) => deadline !== after.rounds[index]?.deadline)
  );
}

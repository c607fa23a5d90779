import type { Force, Seat } from '@sandtable/engine';
import type { Contestant, TableOrder } from '@sandtable/match';
import type { Kysely } from 'kysely';
import type { Tables } from '../storage/tables.ts';
import { readForce, readSetup } from '../storage/tournament-files.ts';
import type { TablePlace } from '../storage/tournament-games.ts';
import type { StoredTournament } from '../storage/tournaments.ts';
import { listFor, nameOf, namesIn, pairedIn } from './readiness.ts';

/** Nobody waits to watch the rivals of somebody who plays alone. */
const RIVALS_PACE_MS = 20;

/** Gathers what a table's game is made from. */
export async function orderFor(
  db: Kysely<Tables>,
  { id, terms, rounds, entrants, campaign }: StoredTournament,
  { game, ...place }: TablePlace,
): Promise<TableOrder> {
  const round = rounds[place.round - 1];
  const table = round?.tables[place.table - 1];
  if (!round || table?.game !== game) throw new Error('The event has no such table');
  const { system, file } = round.plan;
  const { muster, location } = table.meeting ?? {};
  if (campaign && !muster) throw new Error('That table’s crews are not ready');

  /** A crew plays as it now is, with the pictures that it entered with. */
  async function fielded(seat: Seat, entered: Force): Promise<Force> {
    if (!muster) return entered;
    return {
      ...(await readForce(db, id, muster.lists[seat])),
      ...(entered.pictures && { pictures: entered.pictures }),
    };
  }

  async function contestant(seat: Seat): Promise<Contestant> {
    const entrant = entrants.find((each) => each.id === table?.entrants[seat]);
    if (!entrant) throw new Error('The event has no such entrant');
    const { bot, player } = entrant;
    const list = listFor(entrant, system);
    return {
      name: nameOf(entrant),
      bot,
      player,
      force: list && (await fielded(seat, await readForce(db, id, list.file))),
    };
  }

  const { clockMinutes, clockDays, outOfTime, paceMs, delaySeconds } = terms;
  const contestants = [await contestant(0), await contestant(1)] as const;
  return {
    id: game,
    fixture: { ...place, name: terms.name, deadline: round.deadline, ...(campaign && { isCampaign: true }) },
    contestants,
    ...(await readSetup(db, id, muster?.setup ?? file)),
    ...(location && { location }),
    clockMinutes,
    clockDays,
    outOfTime,
    paceMs: campaign?.isSolo && contestants.every(({ bot }) => bot) ? RIVALS_PACE_MS : paceMs,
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
  const nameNow = namesIn(after);
  const paired = pairedIn(before);
  return (
    before.entrants.some((entrant) => paired.has(entrant.id) && nameOf(entrant) !== nameNow(entrant.id)) ||
    before.terms.name !== after.terms.name ||
    before.endAirsAt !== after.endAirsAt ||
    before.rounds.some(({ deadline }, index) => deadline !== after.rounds[index]?.deadline)
  );
}

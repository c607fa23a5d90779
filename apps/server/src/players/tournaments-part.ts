import { type Compilable, type Kysely, type SqlBool, sql } from 'kysely';
import { now } from '../common/time.ts';
import type { Tables } from '../storage/tables.ts';
import { readCrew, readForce } from '../storage/tournament-files.ts';
import { hasTournaments, involves } from '../storage/tournament-queries.ts';
import { readTournament } from '../storage/tournaments.ts';
import type { PlayerPart } from './part.ts';

/** Makes every server read the player's events again, and any change that was decided before this start again. */
function touchEvents(db: Kysely<Tables>, player: string): Compilable {
  return db.updateTable('tournaments').set({ version: sql`version + 1` }).where(involves(player));
}

/** Where both have entered one event, the entry that has dropped out loses its player, or else the later one does. */
function releaseSecondEntries(db: Kysely<Tables>, players: readonly string[]): Compilable {
  const hasBetter = sql<SqlBool>`exists (
    select 1 from tournament_entrants as other
    where other.tournament = tournament_entrants.tournament and other.player in (${sql.join(players)})
      and (other.drop_airs_at is not null, other.place)
        < (tournament_entrants.drop_airs_at is not null, tournament_entrants.place))`;
  return db
    .updateTable('tournament_entrants')
    .set({ player: null, name: '', gone_at: now() })
    .where('player', 'in', players)
    .where(hasBetter);
}

async function* download(db: Kysely<Tables>, player: string): AsyncIterable<unknown> {
  const rows = await db
    .selectFrom('tournaments')
    .select('id')
    .where(involves(player))
    .orderBy('created_at')
    .execute();
  for (const { id } of rows) {
    const tournament = await readTournament(db, id);
    if (!tournament) continue;
    const entrant = tournament.entrants.find((each) => each.player === player);
    const lists = (entrant?.lists ?? []).map(async ({ file, crew, ...list }) => {
      const latest = crew?.at(-1);
      return {
        ...list,
        force: await readForce(db, id, file),
        crew: latest && (await readCrew(db, id, latest.file)),
      };
    });
    yield {
      id,
      name: tournament.terms.name,
      isOrganiser: tournament.maker === player,
      entry: entrant && { id: entrant.id, name: entrant.name, lists: await Promise.all(lists) },
    };
  }
}

/** The events that a player has made or entered. An entry outlasts its player, with no name, since others' standings rest on it. */
export const tournamentsPart: PlayerPart = {
  name: 'events',
  download,
  isHeldBy: (_db, player) => hasTournaments(player),
  merge: (db, from, into) => [
    touchEvents(db, from),
    releaseSecondEntries(db, [from, into]),
    db.updateTable('tournament_entrants').set({ player: into }).where('player', '=', from),
    db.updateTable('tournaments').set({ maker: into }).where('maker', '=', from),
  ],
  forgetName: (db, player) => [
    touchEvents(db, player),
    db.updateTable('tournament_entrants').set({ name: '', gone_at: now() }).where('player', '=', player),
  ],
};

import type { System } from '@sandtable/engine';
import type { Kysely } from 'kysely';
import { HttpError } from '../common/http-error.ts';
import { inReadingTurn } from '../storage/reading-turns.ts';
import type { Tables } from '../storage/tables.ts';
import { readForce } from '../storage/tournament-files.ts';
import type { StoredEntrant, StoredList, StoredTournament } from '../storage/tournaments.ts';
import { type Demands, demandsOf, listForBot, problemWith } from './lists.ts';
import { hasDroppedOut, nameOf, systemsOf } from './readiness.ts';
import type { Change } from './tournaments.ts';

/** What is wrong with each list that has a problem, by its file. */
async function problemsIn(
  db: Kysely<Tables>,
  { id, entrants }: StoredTournament,
  demands: ReadonlyMap<string, Demands>,
): Promise<Map<string, string>> {
  const problems = new Map<string, string>();
  for (const [file, system] of new Map(
    entrants.flatMap(({ lists }) => lists.map(({ file, system }) => [file, system])),
  )) {
    const asked = demands.get(system);
    const problem = asked && problemWith(await inReadingTurn(() => readForce(db, id, file)), asked);
    if (problem) problems.set(file, problem);
  }
  return problems;
}

/** During play, lists are locked, so the rounds must suit them. */
function checkSuitsLists(
  before: StoredTournament,
  after: StoredTournament,
  problems: ReadonlyMap<string, string>,
): void {
  const added = systemsOf(after).find((system) => !systemsOf(before).includes(system));
  if (added) throw new HttpError(409, `The event has started, and nobody has a list for ${added}`);
  for (const entrant of after.entrants.filter((each) => !hasDroppedOut(each))) {
    const list = entrant.lists.find(({ file, status }) => status === 'accepted' && problems.has(file));
    if (list)
      throw new HttpError(
        409,
        `The list of ${nameOf(entrant)} is locked, and would no longer do. ${problems.get(list.file)}`,
      );
  }
}

/** After a change of the rounds or the force size: a list that will no longer do is sent back, and a bot's is replaced. */
export async function withListsRechecked(
  db: Kysely<Tables>,
  systems: readonly System[],
  before: StoredTournament,
  change: Change,
): Promise<Change> {
  const { tournament } = change;
  const files = [...(change.files ?? [])];
  const demands = await demandsOf(db, systems, tournament, files);
  const problems = await problemsIn(db, tournament, demands);
  const hasStarted = tournament.rounds.length > 0;
  if (hasStarted) checkSuitsLists(before, tournament, problems);

  function listsOf({ bot, lists }: StoredEntrant): StoredList[] {
    if (bot && !hasStarted) {
      const chosen = [...demands.values()].map(listForBot);
      files.push(...chosen.map(({ file }) => file));
      return chosen.map(({ list }) => list);
    }
    return lists.map((list) => {
      const problem = problems.get(list.file);
      return problem ? { ...list, status: 'sent-back', note: `The event has changed. ${problem}` } : list;
    });
  }

  const entrants = tournament.entrants.map((entrant) => ({ ...entrant, lists: listsOf(entrant) }));
  return { tournament: { ...tournament, entrants }, files };
}

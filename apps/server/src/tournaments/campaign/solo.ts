import { setImmediate as nextTurn } from 'node:timers/promises';
import type { System } from '@sandtable/engine';
import { TACTICIAN } from '@sandtable/match';
import type { NewTournament } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import { HttpError } from '../../common/http-error.ts';
import type { Tables } from '../../storage/tables.ts';
import { addBot, enter } from '../entrants.ts';
import type { Facts } from '../facts.ts';
import { type Demands, demandsOf } from '../lists.ts';
import type { Change } from '../tournaments.ts';

const USUAL_RIVALS = 3;
/** It is shown to them and to the public, so it cannot be “You”. */
const UNNAMED = 'Wanderer';

/** A new campaign, with its maker's crew and their rivals entered. Nobody else can then enter. */
export async function withSoloEntrants(
  db: Kysely<Tables>,
  systems: readonly System[],
  created: Change,
  caller: Parameters<typeof enter>[1],
  { name, force, rivals = USUAL_RIVALS }: NonNullable<NewTournament['solo']>,
): Promise<Change> {
  const { campaign, terms } = created.tournament;
  if (!campaign) throw new HttpError(400, 'Only a campaign can be “solo”');
  const files = [...(created.files ?? [])];
  let tournament = { ...created.tournament, terms: { ...terms, isSignUpOpen: true, reviewsLists: false } };

  async function add(entry: (facts: Facts, demands: Map<string, Demands>) => Change): Promise<void> {
    await nextTurn();
    const change = entry(
      { tournament, results: new Map(), rulings: [] },
      await demandsOf(db, systems, tournament, files),
    );
    tournament = change.tournament;
    files.push(...(change.files ?? []));
  }

  const entry = {
    name: name ?? (caller.name || UNNAMED),
    list: { system: campaign.system, force },
    checkIn: true,
  };
  await add((facts, demands) => enter(facts, caller, entry, demands));
  for (let count = 0; count < rivals; count += 1)
    await add((facts, demands) => addBot(facts, TACTICIAN, undefined, demands));
  return {
    tournament: {
      ...tournament,
      terms: { ...tournament.terms, isSignUpOpen: false },
      campaign: { ...campaign, isSolo: true },
    },
    files,
  };
}

// Reading an entrant's list, and checking it against the event's terms and rounds.
import type { Force, Scenario, System } from '@sandtable/engine';
import { bring, type Choice, lookUp, pick } from '@sandtable/match';
import { checkBulk, type FileData } from '@sandtable/systems/files';
import type { Kysely } from 'kysely';
import { HttpError } from '../common/http-error.ts';
import { storiesOf } from '../storage/saved-force.ts';
import type { Tables } from '../storage/tables.ts';
import { fileOf, type RoundSetup, readSetup, type TournamentFile } from '../storage/tournament-files.ts';
import type { StoredList, StoredTournament } from '../storage/tournaments.ts';
import { type Enlisted, enlist, enlistBot } from './campaign/enlisting.ts';
import { type CampaignRules, campaignRules } from './campaign/rules.ts';
import { systemsOf } from './readiness.ts';

const UNFIT_FOR_HIDDEN = 'It cannot play one of the rounds that are still hidden. Ask the organiser';

/** All that a list for one system must meet. */
export interface Demands {
  readonly system: System;
  readonly forceSize: number;
  readonly scenarios: readonly { readonly scenario: Scenario; readonly isHidden: boolean }[];
  /** In a campaign, with the names of the crews that have entered. */
  readonly campaign?: (CampaignRules & { readonly names: readonly string[] }) | undefined;
}

export interface FiledList {
  readonly list: StoredList;
  readonly file: TournamentFile;
  readonly crewFile?: TournamentFile;
}

/** By system, for each that the rounds use. `unstored` are files that the change in hand will store. */
export async function demandsOf(
  db: Kysely<Tables>,
  systems: readonly System[],
  tournament: StoredTournament,
  unstored: readonly TournamentFile[] = [],
): Promise<Map<string, Demands>> {
  const { id, plans, terms } = tournament;
  const scenarios: Demands['scenarios'][number][] = [];
  for (const file of new Set(plans.map((plan) => plan.file))) {
    const contents = unstored.find((each) => each.id === file)?.contents;
    const { scenario }: RoundSetup = contents ? JSON.parse(contents) : await readSetup(db, id, file);
    scenarios.push({ scenario, isHidden: plans.every((plan) => plan.file !== file || plan.isHidden) });
  }
  const names = tournament.entrants.flatMap(({ lists }) => lists.map(({ name }) => name));
  const campaign = tournament.campaign && {
    ...(await campaignRules(systems, tournament.campaign.system)),
    names,
  };
  const used = systems.filter((system) => systemsOf(tournament).includes(system.id));
  return new Map(
    used.map((system) => [
      system.id,
      {
        system,
        forceSize: terms.forceSize,
        campaign,
        scenarios: scenarios.filter(({ scenario }) => scenario.system === system.id),
      },
    ]),
  );
}

/** Why a force will not do. It is for the entrant to read, so it says nothing of a hidden round. */
export function problemWith(force: Force, { system, forceSize, scenarios }: Demands): string | undefined {
  if (force.seat !== undefined) return 'It is for one side only, and an entrant plays both';
  const points = system.points.ofForce(force) ?? 0;
  if (forceSize > 0 && points > forceSize)
    return `It comes to ${points} ${system.points.name}, and the event allows ${forceSize}`;
  const unfit = scenarios.filter(({ scenario }) => system.cannotField?.(scenario, force));
  const known = unfit.find(({ isHidden }) => !isHidden)?.scenario;
  if (known) return `It cannot play ${known.name}. ${system.cannotField?.(known, force)}`;
  return unfit.length > 0 ? UNFIT_FOR_HIDDEN : undefined;
}

/** The whole file is checked, and then kept with no more of its story than the rules need. */
function readBrought(system: System, data: object): Force {
  checkBulk(data);
  const force = system.readForce(data);
  const stories = storiesOf(system);
  return stories ? system.readForce(stories.redact(data as FileData)) : force;
}

function filed(system: System, force: Force, status: StoredList['status']): FiledList {
  const file = fileOf(force);
  return { file, list: { system: system.id, status, name: force.name, file: file.id } };
}

function filedCrew(system: System, enlisted: Enlisted, status: StoredList['status']): FiledList {
  const { file, list } = filed(system, enlisted.force, status);
  return { file, crewFile: enlisted.file, list: { ...list, crew: [enlisted.version] } };
}

export function handIn(choice: Choice, demands: Demands, isReviewed: boolean): FiledList {
  const { system, campaign } = demands;
  const status = isReviewed ? 'handed-in' : 'accepted';
  if (campaign) return filedCrew(system, enlist(campaign, choice), status);
  const found =
    typeof choice === 'string'
      ? lookUp('force', system.forces, choice)
      : bring('force', () => readBrought(system, choice));
  if (found.refusal) throw new HttpError(400, found.refusal.text);
  const problem = problemWith(found.item, demands);
  if (problem) throw new HttpError(400, `That list will not do. ${problem}`);
  return filed(system, found.item, status);
}

/** A ready-made force: of the largest size that fits or, with no force size, of the usual one. */
export function listForBot(demands: Demands): FiledList {
  const { system, forceSize, campaign } = demands;
  if (campaign) return filedCrew(system, enlistBot(campaign, campaign.names), 'accepted');
  if (!system.heuristics) throw new HttpError(400, 'Bots cannot play in an event that has an open table');
  const fitting = system.forces.filter((force) => !problemWith(force, demands));
  if (fitting.length === 0)
    throw new HttpError(
      400,
      `No ready-made force of ${system.name} fits this event, so a bot has none to play`,
    );
  const sizes = fitting.map(({ size = 0 }) => size);
  const wanted = forceSize > 0 ? Math.max(...sizes) : sizes[0];
  return filed(
    system,
    pick(
      fitting.filter(({ size = 0 }) => size === wanted),
      Math.random,
    ),
    'accepted',
  );
}

import type { FileData, Roller } from '@sandtable/systems/files';
import type { Compilable, Kysely } from 'kysely';
import { HttpError } from '../../common/http-error.ts';
import { now } from '../../common/time.ts';
import type { CrewVersion } from '../../storage/campaigns.ts';
import type { Tables } from '../../storage/tables.ts';
import { fileOf, readCrew, type TournamentFile } from '../../storage/tournament-files.ts';
import type { StoredTable, StoredTournament } from '../../storage/tournaments.ts';
import { entrantIn } from '../entrants.ts';
import type { Change } from '../tournaments.ts';
import { type CampaignTable, crewOf, digestOf } from './crews.ts';
import type { CampaignRules } from './rules.ts';

const NO_CREW = new HttpError(409, 'That entrant has not handed in a crew');

/** Gathers the steps of one change to a campaign, so that all are stored or none. Its reads include the files that it has yet to store. */
export class Ledger implements Change {
  tournament: StoredTournament;
  readonly files: TournamentFile[];
  readonly queries: Compilable[];

  constructor(
    readonly db: Kysely<Tables>,
    readonly campaign: CampaignRules,
    readonly dice: Roller,
    { tournament, files = [], queries = [] }: Change,
  ) {
    this.tournament = tournament;
    this.files = [...files];
    this.queries = [...queries];
  }

  apply({ tournament, queries = [] }: Omit<Change, 'files'>): void {
    this.tournament = tournament;
    this.queries.push(...queries);
  }

  /** Gives the file's id. */
  store(value: Parameters<typeof fileOf>[0]): string {
    const file = fileOf(value);
    this.files.push(file);
    return file.id;
  }

  async read(file: string): Promise<FileData> {
    const unstored = this.files.find(({ id }) => id === file);
    return unstored ? JSON.parse(unstored.contents) : readCrew(this.db, this.tournament.id, file);
  }

  versionOf(entrant: string): CrewVersion {
    const version = crewOf(entrantIn(this.tournament, entrant));
    if (!version) throw NO_CREW;
    return version;
  }

  crew(entrant: string): Promise<FileData> {
    return this.read(this.versionOf(entrant).file);
  }

  async crewsAt({ entrants }: StoredTable): Promise<[FileData, FileData]> {
    return [await this.crew(entrants[0]), await this.crew(entrants[1])];
  }

  /** Without `airsAt`, the change airs with the crew's last. Of the versions that have aired, only the latest is kept. */
  setCrew(id: string, crew: FileData, airsAt = 0): void {
    const version = {
      file: this.store(crew),
      digest: digestOf(this.campaign.rules, crew),
      airsAt: Math.max(airsAt, this.versionOf(id).airsAt),
    };
    const time = now();
    const withVersion = (earlier: readonly CrewVersion[] = []): CrewVersion[] => {
      const all = [...earlier.filter((each) => each.airsAt < version.airsAt), version];
      return all.filter((_each, index) => (all[index + 1]?.airsAt ?? Infinity) > time);
    };
    const entrants = this.tournament.entrants.map((entrant) =>
      entrant.id === id
        ? { ...entrant, lists: entrant.lists.map((list) => ({ ...list, crew: withVersion(list.crew) })) }
        : entrant,
    );
    this.tournament = { ...this.tournament, entrants };
  }

  setTable({ round, table, ...stored }: CampaignTable): void {
    const rounds = this.tournament.rounds.map((each, index) =>
      index === round - 1 ? { ...each, tables: each.tables.with(table - 1, stored) } : each,
    );
    this.tournament = { ...this.tournament, rounds };
  }
}

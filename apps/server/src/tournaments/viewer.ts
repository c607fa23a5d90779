import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import {
  type EntryView,
  type OrganiserView,
  TOURNAMENT_LIMITS,
  type TournamentSummary,
  type TournamentView,
} from '@sandtable/protocol';
import { now } from '../common/time.ts';
import { turnQueue } from '../common/turns.ts';
import { readCalls } from '../storage/rulings.ts';
import { newestTournaments } from '../storage/tournament-queries.ts';
import type { StoredTournament } from '../storage/tournaments.ts';
import { standingsCsv } from './csv.ts';
import { aired, type Facts, readFacts } from './facts.ts';
import { recently } from './recent.ts';
import type { TableWatcher } from './table-progress.ts';
import type { Tournaments } from './tournaments.ts';
import {
  entryView,
  nextRoundView,
  type Reader,
  summaryOf,
  tournamentView,
  unfinishedGames,
} from './views.ts';

/** After a 304 a page keeps the `time` of its copy, so an ETag expires this soon. */
const TAG_MS = 10_000;

/** The public view, ready to be sent to any number of pages. */
export interface Published {
  readonly view: TournamentView;
  /** It comes from the view alone, so it tells of nothing that has not aired. */
  readonly etag: string;
  readonly json: Buffer;
  readonly gzipped: Buffer;
}

async function published(view: TournamentView): Promise<Published> {
  const { time, ...rest } = view;
  const timeless = JSON.stringify(rest);
  const hash = createHash('sha1').update(timeless).digest('base64url');
  const json = Buffer.from(`{"time":${time},${timeless.slice(1)}`);
  return {
    view,
    etag: `W/"${hash}.${Math.floor(time / TAG_MS)}"`,
    json,
    gzipped: await promisify(gzip)(json),
  };
}

/** Describes events to those who poll them. Each costly step has a turn of the event loop to itself, and is shared. */
export class Viewer {
  private readonly inTurn = turnQueue();
  /** All who wait for one answer would otherwise be sent it in the same turn. */
  private readonly inAnsweringTurn = turnQueue();
  private readonly facts = recently((tournament) => this.read(tournament));
  private readonly summary = recently(async (tournament) => {
    const facts = await this.facts(tournament);
    return this.inTurn(() => summaryOf(aired(facts, now())));
  });
  private readonly latest = recently(async (tournament) => {
    const view = await this.describe(aired(await this.read(tournament), now()), 'public');
    return this.inTurn(() => published(view));
  });
  readonly csv = recently(async (tournament) => {
    const { view } = await this.latest(tournament);
    return this.inTurn(() => standingsCsv(view));
  });

  constructor(
    private readonly tournaments: Tournaments,
    private readonly watcher: TableWatcher,
  ) {}

  async published(id: string): Promise<Published> {
    const latest = await this.latest(await this.tournaments.read(id));
    return this.inAnsweringTurn(() => latest);
  }

  /** Nothing in it is ahead of a game's delay. */
  async publicView(id: string): Promise<TournamentView> {
    return (await this.published(id)).view;
  }

  async organiserView(tournament: StoredTournament): Promise<Omit<OrganiserView, 'links'>> {
    const facts = await this.read(tournament);
    const calls = await readCalls(this.tournaments.db, tournament.id);
    const view = await this.describe(facts, 'organiser');
    return this.inTurn(() => ({ ...view, ...nextRoundView(facts), calls }));
  }

  async entryView(tournament: StoredTournament, player: string | undefined): Promise<EntryView | null> {
    const entrant = tournament.entrants.find((each) => each.player === player);
    return entrant ? this.answer(tournament, (facts) => entryView(facts, entrant)) : null;
  }

  /** For a view that differs from reader to reader. Only the facts are shared. */
  async answer<View>(
    tournament: StoredTournament,
    describe: (facts: Facts) => View | Promise<View>,
  ): Promise<View> {
    const facts = await this.facts(tournament);
    return this.inAnsweringTurn(() => describe(facts));
  }

  /** A player's own events, or else the public ones. Those that are over come last. */
  async summaries(player?: string): Promise<TournamentSummary[]> {
    const summaries: TournamentSummary[] = [];
    for (const head of await newestTournaments(this.tournaments.db, TOURNAMENT_LIMITS.listed, player)) {
      const tournament = await this.tournaments.atVersion(head);
      if (tournament) summaries.push(await this.summaryFor(tournament, player));
    }
    return summaries.sort((a, b) => Number(a.status === 'finished') - Number(b.status === 'finished'));
  }

  private async summaryFor(
    tournament: StoredTournament,
    player: string | undefined,
  ): Promise<TournamentSummary> {
    const summary = await this.summary(tournament);
    if (player === undefined) return summary;
    const entry = await this.entryView(tournament, player);
    const roles = [
      ...(tournament.maker === player ? ['organiser' as const] : []),
      ...(entry ? ['entrant' as const] : []),
    ];
    return { ...summary, roles, ...(entry && summary.status !== 'finished' && { entry }) };
  }

  private read(tournament: StoredTournament): Promise<Facts> {
    return this.inTurn(() => readFacts(this.tournaments.db, tournament));
  }

  private async describe(facts: Facts, reader: Reader): Promise<TournamentView> {
    const progress = await this.watcher.progressOf(unfinishedGames(facts), reader);
    const time = now();
    return this.inTurn(() => tournamentView(facts, reader, progress, time));
  }
}

import type { OrganiserView, TournamentView } from '@sandtable/protocol';
import { now } from '../common/time.ts';
import { readCalls } from '../storage/rulings.ts';
import type { StoredTournament } from '../storage/tournaments.ts';
import { aired, readFacts } from './facts.ts';
import type { TableWatcher } from './table-progress.ts';
import type { Tournaments } from './tournaments.ts';
import { nextRoundView, tournamentView, unfinishedGames } from './views.ts';

export class Viewer {
  constructor(
    private readonly tournaments: Tournaments,
    private readonly watcher: TableWatcher,
  ) {}

  /** Nothing in it is ahead of a game's delay. */
  async publicView(id: string): Promise<TournamentView> {
    const facts = aired(await readFacts(this.tournaments.db, await this.tournaments.read(id)), now());
    return tournamentView(
      facts,
      'public',
      await this.watcher.progressOf(unfinishedGames(facts), 'public'),
      now(),
    );
  }

  async organiserView(tournament: StoredTournament): Promise<Omit<OrganiserView, 'links'>> {
    const { db } = this.tournaments;
    const facts = await readFacts(db, tournament);
    const calls = await readCalls(db, tournament.id);
    return {
      ...tournamentView(
        facts,
        'organiser',
        await this.watcher.progressOf(unfinishedGames(facts), 'organiser'),
        now(),
      ),
      ...nextRoundView(facts),
      calls,
    };
  }
}

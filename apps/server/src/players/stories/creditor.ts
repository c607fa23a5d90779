import { SEATS, type Seat } from '@sandtable/engine';
import type { Match } from '@sandtable/match';
import type { Kysely } from 'kysely';
import { now } from '../../common/time.ts';
import type { Games } from '../../games/games.ts';
import { Sweeper } from '../../games/sweeper.ts';
import { findForce, storiesOf } from '../../storage/saved-force.ts';
import { type Credit, creditsDueBy, isOwed, postpone, settle } from '../../storage/story-credits.ts';
import { fieldingAt, fieldingOf, findStorySeat, type StorySeat } from '../../storage/story-seats.ts';
import type { Tables } from '../../storage/tables.ts';
import { chronicleOf } from './chronicle.ts';

/** How soon a server makes a credit that another left when it crashed. */
const SWEEP_MS = 15_000;
/** A credit that fails waits this long. Its force may be damaged, until its owner mends it. */
const RETRY_MS = 10 * 60_000;

/** A force that played itself is told the first seat's game, since that seat had its Scouting Points. */
async function sideOf(db: Kysely<Tables>, { lobby }: Match, { player, key }: StorySeat): Promise<Seat> {
  for (const side of SEATS) {
    const fielding = fieldingOf(lobby, lobby.chairs[side]);
    const seat = fielding && (await findStorySeat(db, fielding));
    if (seat?.player === player && seat.key === key) return side;
  }
  throw new Error('That seat did not play this game');
}

/** Adds finished games to the stories that they are owed to, each with its Story Phase waiting. Any server may, since it needs no game in memory. */
export class Creditor {
  readonly sweeper: Sweeper;

  constructor(private readonly games: Games) {
    this.sweeper = new Sweeper(games, () => this.creditAll(), {
      everyMs: SWEEP_MS,
      failure: 'Stories could not be credited',
    });
  }

  /** Makes one credit now, even if it has failed lately. False if it fails. */
  async tryCredit(credit: Credit): Promise<boolean> {
    try {
      await this.credit(credit);
      return true;
    } catch (error) {
      this.games.logger.error({ err: error, game: credit.game }, 'A game could not be added to a story');
      await postpone(this.games.storage.db, credit, now() + RETRY_MS);
      return false;
    }
  }

  private async creditAll(): Promise<void> {
    for (const credit of await creditsDueBy(this.games.storage.db, now()))
      if (this.sweeper.isRunning) await this.tryCredit(credit);
  }

  private async credit(credit: Credit): Promise<void> {
    const { storage, systems } = this.games;
    const { db } = storage;
    const { match } = (await storage.load(credit.game)) ?? {};
    const system = systems.find(({ id }) => id === match?.lobby.scenario.system);
    const stories = system && storiesOf(system);
    const fielding = match && fieldingAt(match.lobby, credit.original_hash);
    const seat = fielding && (await findStorySeat(db, fielding));
    if (!stories || !seat) return postpone(db, credit, null);

    const game = await chronicleOf(storage, match, await sideOf(db, match, seat), seat.timezone_offset);
    const campaign = await stories.loadCampaign();
    // The item is read first: if the credit is still owed after that, this version cannot have it.
    for (let item = await findForce(db, seat, system); await isOwed(db, credit); ) {
      if (!item) return postpone(db, credit, null);
      const { contents } = item;
      if (await settle(db, credit, item, { ...contents, draft: campaign.record(contents.draft, game) }))
        return;
      item = await findForce(db, seat, system);
    }
  }
}

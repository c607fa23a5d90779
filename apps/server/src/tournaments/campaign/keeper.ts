import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Roller } from '@sandtable/systems/files';
import { LRUCache } from 'lru-cache';
import { HttpError } from '../../common/http-error.ts';
import type { Games } from '../../games/games.ts';
import { Sweeper } from '../../games/sweeper.ts';
import { campaignsOwed } from '../../storage/campaigns.ts';
import type { StoredTournament } from '../../storage/tournaments.ts';
import { readFacts } from '../facts.ts';
import type { TableMaker } from '../table-maker.ts';
import type { Change, Tournaments } from '../tournaments.ts';
import { crewOf, openTableOf, openTables } from './crews.ts';
import { Ledger } from './ledger.ts';
import { finishPhase } from './phases.ts';
import { adviseTable, beginPreparing } from './preparing.ts';
import { campaignRules } from './rules.ts';
import { crewsAfter, endingOf, settle } from './settling.ts';

/** How soon a server records a game that another left when it crashed. */
const SWEEP_MS = 10_000;
const FORMATS_IN_MEMORY = 2000;
const NOT_RECORDED = 'A campaign’s results could not be recorded';
const NOT_A_CAMPAIGN = new HttpError(409, 'This event is not a campaign');

/**
 * Keeps campaigns moving. With each change it also does all that needs no person: it adds finished games to their crews,
 * takes bots' Story Phases, and gets tables ready. Any server may, since the event's version lets only one store a step.
 */
export class Keeper {
  readonly sweeper: Sweeper;
  /** By event. None ever becomes a campaign, or stops being one. */
  private readonly isCampaign = new LRUCache<string, boolean>({ max: FORMATS_IN_MEMORY });

  constructor(
    private readonly games: Games,
    private readonly tournaments: Tournaments,
    private readonly tableMaker: TableMaker,
    private readonly dice: Roller,
  ) {
    this.sweeper = new Sweeper(games, () => this.recordOwed(), { everyMs: SWEEP_MS, failure: NOT_RECORDED });
  }

  /** Resolves once every result so far has reached its crews, or has been left for the sweep. It costs other formats nothing. */
  async catchUp(id: string): Promise<void> {
    if (!this.isCampaign.has(id)) {
      const tournament = await this.tournaments.find(id);
      if (tournament) this.isCampaign.set(id, !!tournament.campaign);
    }
    if (this.isCampaign.get(id)) await this.recordOwed(id);
  }

  /** Resolves once it is stored, and any game that is then ready has been made. */
  async change(id: string, act?: (ledger: Ledger) => Promise<void>): Promise<void> {
    await this.tournaments.change(id, async (tournament) => {
      const ledger = await this.ledgerFor({ tournament });
      await act?.(ledger);
      return this.advance(ledger);
    });
    await this.tableMaker.attend(id);
  }

  /** A change that was decided elsewhere, with all that follows from it in a campaign. */
  async following(change: Change): Promise<Change> {
    return change.tournament.campaign ? this.advance(await this.ledgerFor(change)) : change;
  }

  /** For reading. It starts again if the event changes meanwhile, since a crew's old file is then gone. */
  async read<Answer>(id: string, work: (tournament: StoredTournament) => Promise<Answer>): Promise<Answer> {
    const tournament = await this.tournaments.read(id);
    try {
      return await work(tournament);
    } catch (error) {
      if ((await this.tournaments.read(id)).version === tournament.version) throw error;
      return this.read(id, work);
    }
  }

  async ledgerFor(change: Change): Promise<Ledger> {
    const { campaign } = change.tournament;
    if (!campaign) throw NOT_A_CAMPAIGN;
    return new Ledger(
      this.tournaments.db,
      await campaignRules(this.games.systems, campaign.system),
      this.dice,
      change,
    );
  }

  /** For a player who keeps others waiting: the tactician takes the rest of their Story Phase, and prepares the game that they have. */
  finishFor(id: string, entrant: string): Promise<void> {
    return this.change(id, async (ledger) => {
      await this.settleAll(ledger, entrant);
      await finishPhase(ledger, entrant);
      const table = openTableOf(ledger.tournament, entrant);
      if (!table || table.meeting.stage === 'ready' || table.meeting.advised?.includes(entrant)) return;
      ledger.setTable({
        ...table,
        meeting: { ...table.meeting, advised: [...(table.meeting.advised ?? []), entrant] },
      });
    });
  }

  private async advance(ledger: Ledger): Promise<Ledger> {
    await this.settleAll(ledger);
    for (const entrant of ledger.tournament.entrants)
      if (entrant.bot && crewOf(entrant)) await finishPhase(ledger, entrant.id);
    if (ledger.tournament.endAirsAt !== null) return ledger;
    for (const table of openTables(ledger.tournament)) await beginPreparing(ledger, table);
    for (const table of openTables(ledger.tournament)) await adviseTable(ledger, table);
    return ledger;
  }

  /** A game that cannot be read holds up no other. It is tried again later or, if `cannotWait` played it, is left out of the crews. */
  private async settleAll(ledger: Ledger, cannotWait?: string): Promise<void> {
    const { storage, logger } = this.games;
    const facts = await readFacts(storage.db, ledger.tournament);
    for (const table of openTables(ledger.tournament)) {
      const result = endingOf(facts, table.game);
      if (!result) continue;
      await nextTurn();
      const crews = await crewsAfter(ledger, storage, table, result).catch((error: unknown) => {
        if (error instanceof HttpError) throw error;
        logger.error({ err: error, game: table.game }, 'A game could not be added to its crews');
        return table.entrants.some((id) => id === cannotWait) ? [] : undefined;
      });
      if (crews) settle(ledger, facts, table, crews);
    }
  }

  private async recordOwed(only?: string): Promise<void> {
    for (const event of await campaignsOwed(this.tournaments.db, only)) {
      if (!this.sweeper.isRunning) return;
      await this.change(event).catch((error: unknown) =>
        this.games.logger.error({ err: error, event }, NOT_RECORDED),
      );
    }
  }
}

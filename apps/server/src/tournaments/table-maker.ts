import { setImmediate as nextTurn } from 'node:timers/promises';
import { createFixture, type Outcome, refuse, type TableOrder, updateFixture } from '@sandtable/match';
import type { Games } from '../games/games.ts';
import { metrics } from '../operator/metrics.ts';
import { NotHeld } from '../storage/not-held.ts';
import {
  giveUpTable,
  isMade,
  noteUpdated,
  outdatedTables,
  unattendedTournaments,
  unmadeTables,
} from '../storage/tournament-games.ts';
import { readTournament } from '../storage/tournaments.ts';
import { namesIn } from './readiness.ts';
import { orderFor } from './table-orders.ts';

/** How soon a server does what another left when it crashed. */
const SWEEP_MS = 10_000;

/**
 * Makes the games of published rounds, and tells them of changes to their tournament. Any server may,
 * and any number at once: the database lets each game be made only once.
 */
export class TableMaker {
  /** The work in hand, by tournament. A large round does not hold up another tournament's. */
  private readonly working = new Map<string, Promise<void>>();
  private sweeping: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly games: Games) {}

  /** Call it once this server can hold games. */
  start(): void {
    this.timer = setInterval(() => this.sweepSoon(), SWEEP_MS).unref();
    this.sweepSoon();
  }

  /** What is left is done after the next start. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    this.timer = undefined;
    await Promise.all([this.sweeping, ...this.working.values()]);
  }

  /** Resolves once a tournament's tables are as they should be, or have been left for the sweep. It never rejects. */
  attend(tournament: string): Promise<void> {
    const work = Promise.resolve(this.working.get(tournament))
      .then(() => this.makeAll(tournament))
      .then(() => this.updateAll(tournament))
      .catch((error: unknown) => this.report(error, { event: tournament }))
      .finally(() => this.working.get(tournament) === work && this.working.delete(tournament));
    this.working.set(tournament, work);
    return work;
  }

  private sweepSoon(): void {
    this.sweeping ??= this.sweep()
      .catch((error: unknown) => this.report(error, {}))
      .finally(() => {
        this.sweeping = undefined;
      });
  }

  private async sweep(): Promise<void> {
    for (const tournament of await unattendedTournaments(this.games.storage.db))
      await this.attend(tournament);
  }

  private async makeAll(id: string): Promise<void> {
    const { db } = this.games.storage;
    const places = await unmadeTables(db, id);
    const tournament = places.length > 0 && (await readTournament(db, id));
    if (!tournament) return;
    await this.inTurns(places, async (place) => {
      if (await isMade(db, place.game)) return;
      try {
        await this.make(await orderFor(db, tournament, place));
      } catch (error) {
        // Another server may have been first.
        if (!(await isMade(db, place.game))) throw error;
      }
    });
  }

  private async make(order: TableOrder): Promise<void> {
    const { storage, logger } = this.games;
    const { id: game, scenario } = order;
    const created = this.create(order);
    if (created.refusal) {
      logger.warn({ game, reason: created.refusal.text }, 'A table’s game cannot be made');
      return giveUpTable(storage.db, game, `This game could not be made. ${created.refusal.text}`);
    }
    // A game that waits for people sleeps until one comes.
    await (created.match.play ? this.games.add(created) : storage.save(created));
    metrics.gamesCreated.inc();
    logger.info({ game, scenario: scenario.id, event: order.fixture.tournament }, 'A game was created');
  }

  /** It depends on nothing but the order, so a failure is final. */
  private create(order: TableOrder): Outcome {
    const system = this.games.systems.find(({ id }) => id === order.scenario.system);
    if (!system) return refuse(`This server lacks the system “${order.scenario.system}”`);
    try {
      return createFixture(order, this.games.contextFor(system));
    } catch (error) {
      this.report(error, { game: order.id });
      return refuse('The rules failed to set the table');
    }
  }

  private async updateAll(id: string): Promise<void> {
    const { db } = this.games.storage;
    const outdated = await outdatedTables(db, id);
    const tournament = outdated.length > 0 && (await readTournament(db, id));
    if (!tournament) return;
    const { terms, rounds, endAirsAt } = tournament;
    const nameFor = namesIn(tournament);
    await this.inTurns(outdated, async (table) => {
      const round = rounds[table.round - 1];
      const news = {
        name: terms.name,
        deadline: round?.deadline ?? null,
        names: round?.tables.find(({ game }) => game === table.game)?.entrants.map(nameFor) ?? [],
        isOver: endAirsAt !== null,
      };
      const game = await this.games.find(table.game);
      const refused = await game?.change((match, context) => updateFixture(match, news, context));
      if (!refused) await noteUpdated(db, table);
    });
  }

  /** Gives each table a turn of the event loop. One that fails is left for the sweep, and holds up no other. */
  private async inTurns<Table extends { game: string }>(
    tables: readonly Table[],
    work: (table: Table) => Promise<void>,
  ): Promise<void> {
    for (const table of tables) {
      await nextTurn();
      if (!this.timer) return;
      await work(table).catch((error: unknown) => {
        // The server that holds the game comes to it in its own sweep.
        if (!(error instanceof NotHeld)) this.report(error, { game: table.game });
      });
    }
  }

  private report(error: unknown, about: object): void {
    this.games.logger.error({ err: error, ...about }, 'An event’s table could not be made or updated');
  }
}

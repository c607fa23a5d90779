import { withoutName } from '@sandtable/match';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { now } from '../common/time.ts';
import { forgetNameRemovals, type NameRemoval, readNameRemovals } from '../storage/seat-names.ts';
import { forgetRevocations, type Revocation, readRevocations } from '../storage/seat-secrets.ts';
import type { Tables } from '../storage/tables.ts';
import type { LiveGame } from './live-game.ts';

/** How long it may take to hear of what the operator's commands revoke, from another process. */
const POLL_MS = 5000;
/** By now every server has seen a revocation, or has lost its games. */
const KEPT_MS = 60_000;

interface Servers {
  /** The games in this server's memory. */
  loaded(): Iterable<LiveGame>;
  /** Calls `enforceHere` on each of the others. */
  tellOthers(): Promise<void> | undefined;
}

function groupBySeries<Row extends { series: string }>(
  rows: readonly Row[],
  hashOf: (row: Row) => string,
): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const row of rows)
    if (!groups.get(row.series)?.push(hashOf(row))) groups.set(row.series, [hashOf(row)]);
  return groups;
}

/** Ends the connections that were opened with a secret which has since been revoked, and drops removed names. */
export class Revocations {
  private readonly timer = setInterval(() => void this.poll(), POLL_MS).unref();

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly logger: Logger,
    private readonly servers: Servers,
  ) {}

  /** Call it once a revocation is stored. It reaches every server. */
  async enforce(): Promise<void> {
    await Promise.all([this.enforceHere(), this.servers.tellOthers()]);
  }

  async enforceHere(): Promise<void> {
    await this.endConnections();
    await this.dropNames();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private async endConnections(): Promise<Revocation[]> {
    const revocations = await readRevocations(this.db);
    const bySeries = groupBySeries(revocations, ({ secret_hash }) => secret_hash);
    for (const game of bySeries.size > 0 ? this.servers.loaded() : [])
      for (const secretHash of bySeries.get(game.series) ?? []) game.revoke(secretHash);
    return revocations;
  }

  private async dropNames(): Promise<NameRemoval[]> {
    const removals = await readNameRemovals(this.db);
    const bySeries = groupBySeries(removals, ({ original_hash }) => original_hash);
    for (const game of bySeries.size > 0 ? this.servers.loaded() : []) {
      const seats = bySeries.get(game.series);
      if (!seats) continue;
      await game.change((match) => {
        const lobby = seats.reduce(withoutName, match.lobby);
        return { match: lobby === match.lobby ? match : { ...match, lobby } };
      });
    }
    return removals;
  }

  private async poll(): Promise<void> {
    try {
      const [revocations, before] = [await this.endConnections(), now() - KEPT_MS];
      if (revocations.some(({ revoked_at }) => revoked_at < before)) await forgetRevocations(this.db, before);
      const removals = await this.dropNames();
      if (removals.some(({ removed_at }) => removed_at < before)) await forgetNameRemovals(this.db, before);
    } catch (error) {
      this.logger.error({ err: error }, 'Revoked secrets could not be looked for');
    }
  }
}

import { hashSecret, newGameId } from '@sandtable/match';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { now } from '../common/time.ts';
import { devicesWithKeys, insertPlayer, type KnownDevice, markUsed } from '../storage/players.ts';
import type { Tables } from '../storage/tables.ts';
import { newDevice } from './devices.ts';

/** How closely a device's last use is known. */
const USE_STEP_MS = 10 * 60_000;

/** Who a request is from. */
export interface Caller {
  readonly player: string;
  readonly device: string;
  /** The player's name, which may be empty. */
  readonly name: string;
}

export interface KeyedCaller extends Caller {
  readonly key: string;
}

/** Makes players, and finds them by their devices' keys. Nothing is cached, so a removed key fails at once. */
export class Players {
  constructor(
    readonly db: Kysely<Tables>,
    readonly logger: Logger,
  ) {}

  async create(name: string, label: string): Promise<KeyedCaller> {
    const [player, { key, device }] = [newGameId(), newDevice(label)];
    await insertPlayer(this.db, player, name, device);
    this.logger.info({ player }, 'A player was made');
    return { player, device: device.id, name, key };
  }

  async withKeys(keys: readonly string[]): Promise<KnownDevice[]> {
    return keys.length > 0 ? devicesWithKeys(this.db, keys.map(hashSecret)) : [];
  }

  /** True if it was time to store that. A full disk must not stop a player from reading what they have. */
  async noteUse({ id, used_at }: KnownDevice): Promise<boolean> {
    if (now() - used_at < USE_STEP_MS) return false;
    await markUsed(this.db, id, now()).catch((error: unknown) =>
      this.logger.warn({ err: error }, 'A device’s last use could not be stored'),
    );
    return true;
  }
}

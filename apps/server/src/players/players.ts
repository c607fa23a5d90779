import { hashSecret, newGameId } from '@sandtable/match';
import type { Kysely } from 'kysely';
import type { Logger } from 'pino';
import { now } from '../common/time.ts';
import { commit } from '../storage/commit.ts';
import { devicesWithKeys, markTwin, markUsed, type NamedDevice } from '../storage/devices.ts';
import { findPlayer, insertPlayer } from '../storage/players.ts';
import type { Tables } from '../storage/tables.ts';
import { newDevice } from './devices.ts';
import { mergerOf } from './merge.ts';

/** How closely a device's last use is known. */
const USE_STEP_MS = 10 * 60_000;
/** Requests that a browser sent together are answered within this time of each other, even if one is an upload. */
const TWIN_MS = 10 * 60_000;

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

export function callerAt({ player, id, twin_of, name }: NamedDevice): Caller {
  return { player, device: twin_of ?? id, name };
}

function isUnmergedTwin(one: NamedDevice, other: NamedDevice): boolean {
  return callerAt(one).device !== callerAt(other).device && Math.abs(one.added_at - other.added_at) < TWIN_MS;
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

  async withKey(key: string): Promise<NamedDevice | undefined> {
    return (await devicesWithKeys(this.db, [hashSecret(key)]))[0];
  }

  /**
   * The device of a browser that holds these keys. Two tabs that saved for the first time at once were each given a
   * player. Those are merged here, and the later key stays valid as a twin, for the requests that are on their way.
   */
  async withBrowserKeys(keys: readonly string[]): Promise<NamedDevice | undefined> {
    if (keys.length === 0) return undefined;
    const [first, ...others] = await devicesWithKeys(this.db, keys.map(hashSecret));
    const twin = first && others.find((other) => isUnmergedTwin(other, first));
    if (!twin) return first;
    const { player, device } = callerAt(first);
    const merger = mergerOf(this.db, twin.player, player);
    await commit(this.db, [...merger, markTwin(this.db, player, callerAt(twin).device, device)]).catch(
      async (error: unknown) => {
        // Another request may have merged this player into a third.
        if (await findPlayer(this.db, player)) throw error;
      },
    );
    return this.withBrowserKeys(keys);
  }

  /** True if it was time to store that. A full disk must not stop a player from reading what they have. */
  async noteUse({ id, twin_of, used_at }: NamedDevice): Promise<boolean> {
    if (now() - used_at < USE_STEP_MS) return false;
    await markUsed(this.db, [id, twin_of ?? id], now()).catch((error: unknown) =>
      this.logger.warn({ err: error }, 'A device’s last use could not be stored'),
    );
    return true;
  }
}

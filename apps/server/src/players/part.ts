import type { Compilable, Expression, Kysely, SqlBool } from 'kysely';
import type { Tables } from '../storage/tables.ts';

/** One kind of thing that players own. Its rows refer to a player or a device, and are deleted with them. */
export interface PlayerPart {
  /** Its key in a player's download. */
  readonly name: string;
  /** All of it, as JSON, with no secret or hash in it. A list that may be large is read only as fast as it is sent. */
  download(db: Kysely<Tables>, player: string): Promise<unknown> | AsyncIterable<unknown>;
  /** Whether the player has any that they would be sorry to lose. It is left out if nobody would be. */
  isHeldBy?(db: Kysely<Tables>, player: Expression<string>): Expression<SqlBool>;
  /** Gives all that `from` has to `into`. The same transaction then moves the devices, and deletes `from`. */
  merge(db: Kysely<Tables>, from: string, into: string): Compilable[];
  /** Takes the player's name from where the public sees it. It also runs just before a player is deleted. */
  forgetName?(db: Kysely<Tables>, player: string): Compilable[] | Promise<Compilable[]>;
}

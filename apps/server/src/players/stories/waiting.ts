import type { System } from '@sandtable/engine';
import type { WaitingPhase } from '@sandtable/protocol';
import type { Kysely } from 'kysely';
import { LRUCache } from 'lru-cache';
import { type ItemHead, listItems } from '../../storage/items.ts';
import type { Tables } from '../../storage/tables.ts';
import { findStoryForce, phaseView } from './phase.ts';

const MOST_REMEMBERED = 20_000;
/** A draft's name has not been checked. */
const LONGEST_NAME = 100;

/** Which of a player's forces have a Story Phase to play. The front page asks often, so each version is read only once. */
export class WaitingPhases {
  private readonly known = new LRUCache<string, WaitingPhase[]>({ max: MOST_REMEMBERED });

  constructor(
    private readonly db: Kysely<Tables>,
    private readonly systems: readonly System[],
  ) {}

  /** The latest to be changed comes first. */
  async of(player: string): Promise<WaitingPhase[]> {
    const heads = await listItems(this.db, player, { kind: 'force' });
    const waiting: WaitingPhase[] = [];
    for (const head of heads.sort((a, b) => b.savedAt - a.savedAt)) {
      const version = JSON.stringify(head);
      const found = this.known.get(version) ?? (await this.read(head));
      this.known.set(version, found);
      waiting.push(...found);
    }
    return waiting;
  }

  private async read(head: ItemHead): Promise<WaitingPhase[]> {
    const force = await findStoryForce(this.db, this.systems, head);
    if (!force) return [];
    const { name, step } = phaseView(force);
    return step ? [{ key: head.key, name: name.slice(0, LONGEST_NAME), prompt: step.prompt }] : [];
  }
}

import { newSeed } from '@sandtable/match';
import { fingerprint } from '@sandtable/record';

const MOST_WAITING = 10_000;

/** Seeds that the server has committed to, for games that are about to be created. Each is used once. */
export interface Commitments {
  /** Gives the commitment to a new seed. */
  commit(): Promise<string>;
  take(commitment: string): Promise<string | undefined>;
}

export class Seeds implements Commitments {
  private readonly waiting = new Map<string, string>();

  async commit(): Promise<string> {
    const seed = newSeed();
    const commitment = fingerprint(seed);
    this.waiting.set(commitment, seed);
    const [oldest = ''] = this.waiting.keys();
    if (this.waiting.size > MOST_WAITING) this.waiting.delete(oldest);
    return commitment;
  }

  async take(commitment: string): Promise<string | undefined> {
    const seed = this.waiting.get(commitment);
    this.waiting.delete(commitment);
    return seed;
  }
}

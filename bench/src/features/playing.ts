import { openSandtable, playAtLength, reconnect, timeHints } from '../clients/sandtable.ts';
import type { RecordedGame } from '../library.ts';
import { percentile } from '../statistics.ts';
import { atBothSizes, medianOf, type Timing, timed } from './timing.ts';

export function reconnection(url: string, game: RecordedGame, rounds: number): Promise<Timing> {
  return atBothSizes('A reconnection, by the game’s length', async (times) => {
    const table = await openSandtable(url, game);
    await playAtLength(table, game.moves.slice(0, -1), times);
    const ms = await medianOf(rounds, () => timed(async () => (await reconnect(url, table))()));
    table.close();
    return ms;
  });
}

/** No force may be ten times the usual, so this compares the smallest that ship with the largest. */
export function hint(url: string, { system, scenario }: RecordedGame, hints: number): Promise<Timing> {
  const bySize = system.forces.toSorted((a, b) => (a.size ?? 0) - (b.size ?? 0));
  return atBothSizes('A hint, with the smallest and the largest forces', async (times) => {
    const force = bySize.at(times === 1 ? 0 : -1)?.id;
    return percentile(await timeHints(url, { scenario, force, rival: force }, hints), 50);
  });
}

import { type Child, withChild } from '../child.ts';
import { openSandtable, playThrough } from '../clients/sandtable.ts';
import type { RecordedGame } from '../library.ts';
import { percentile, sum } from '../statistics.ts';
import { type Findings, type Run, ratioRow } from './part.ts';

interface Quarter {
  readonly ms: readonly number[];
  readonly cpuUs: number;
}

async function quartersOf(server: Child, game: RecordedGame): Promise<Quarter[]> {
  const table = await openSandtable(server.url, game);
  const length = Math.ceil(game.moves.length / 4);
  const quarters: Quarter[] = [];
  for (let from = 0; from < game.moves.length; from += length) {
    const before = await server.usage();
    const ms: number[] = [];
    for (const move of game.moves.slice(from, from + length)) ms.push(await table.play(move));
    quarters.push({ ms, cpuUs: (await server.usage()).cpuUs - before.cpuUs });
  }
  table.close();
  return quarters;
}

function costOf(quarters: readonly Quarter[]): { p50Ms: number; cpuUs: number } {
  const ms = quarters.flatMap((quarter) => quarter.ms);
  return { p50Ms: percentile(ms, 50), cpuUs: sum(quarters.map(({ cpuUs }) => cpuUs)) / ms.length };
}

/** The last quarter of each game against its first, the rules included. */
export function late({ games, quick }: Run): Promise<Findings> {
  return withChild('sandtable', async (server) => {
    for (const game of games) await playThrough(server.url, game);
    const played: Quarter[][] = [];
    for (let round = 0; round < (quick ? 1 : 3); round += 1) {
      for (const game of games) played.push(await quartersOf(server, game));
    }
    const first = costOf(played.flatMap((quarters) => quarters.slice(0, 1)));
    const last = costOf(played.flatMap((quarters) => quarters.slice(-1)));
    return {
      figures: { late: { first, last } },
      rows: [
        ratioRow('CPU for a command, late in a game against early', 'µs', last.cpuUs, first.cpuUs, 1.5),
        ratioRow('p50, late in a game against early', 'ms', last.p50Ms, first.p50Ms, 1.5),
      ],
    };
  });
}

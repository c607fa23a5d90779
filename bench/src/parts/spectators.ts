import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@sandtable/match';
import { diceKey } from '@sandtable/record';
import { type Child, withChild } from '../child.ts';
import type { CrowdRequest } from '../clients/crowd.ts';
import { openSandtable, playThrough } from '../clients/sandtable.ts';
import { longest } from '../library.ts';
import { percentile } from '../statistics.ts';
import { type Findings, figure, type Run, ratioRow } from './part.ts';

/** Pauses are spread from nothing to this, so that many commands come while the crowd is being told of the last. */
const LONGEST_PAUSE_MS = 400;

/** The same game with the same pauses, unwatched and then before a crowd. */
export function spectators({ games, quick }: Run): Promise<Findings> {
  const game = longest(games);
  const [viewers, moves] = quick ? [1000, game.moves.slice(0, 40)] : [5000, game.moves];

  async function play({ url }: Child, crowd?: Child): Promise<{ p50: number; p99: number; lagMs: number }> {
    const random = seededRandom(diceKey('pauses', []));
    const table = await openSandtable(url, game);
    await crowd?.ask({ url, game: table.id, viewers, atOnce: 50, packs: true } satisfies CrowdRequest);
    const times: number[] = [];
    for (const move of moves) {
      await sleep(random() * LONGEST_PAUSE_MS);
      times.push(await table.play(move));
    }
    const end = performance.now();
    const heard = await crowd?.ask({ revisions: moves.length } satisfies CrowdRequest);
    if (crowd && heard !== moves.length)
      throw new Error(`A viewer had ${heard} of ${moves.length} revisions`);
    table.close();
    return { p50: percentile(times, 50), p99: percentile(times, 99), lagMs: performance.now() - end };
  }

  return withChild('sandtable', async (server) => {
    for (let round = 0; round < 3; round += 1) await playThrough(server.url, game);
    const alone = await play(server);
    const watched = await withChild('crowd', (crowd) => play(server, crowd));
    const { peakRssMb } = await server.usage();
    const load = `${figure(viewers)} spectators`;
    return {
      figures: { spectators: { viewers, alone, watched, peakRssMb } },
      rows: [
        ratioRow(`${load}: the players' p99, against none`, 'ms', watched.p99, alone.p99, 2),
        {
          measure: `${load}: the players' p50, against none`,
          result: `${figure(watched.p50)} against ${figure(alone.p50)} ms`,
        },
        {
          measure: `${load}: until all have the last command, and peak memory`,
          result: `${figure(watched.lagMs)} ms, ${figure(peakRssMb)} MB`,
        },
      ],
    };
  });
}

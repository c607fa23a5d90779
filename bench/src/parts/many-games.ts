import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '@sandtable/match';
import { diceKey } from '@sandtable/record';
import PQueue from 'p-queue';
import { withChild } from '../child.ts';
import { openSandtable } from '../clients/sandtable.ts';
import type { Table } from '../clients/table.ts';
import type { RecordedGame } from '../library.ts';
import type { Move } from '../recording.ts';
import { percentile } from '../statistics.ts';
import { type Findings, figure, limitRow, type Run, ratioRow } from './part.ts';

const EVERY_MS = 2000;
const random = seededRandom(diceKey('many games', []));

interface Playing {
  readonly table: Table;
  readonly movesLeft: Move[];
}

/** Plays a game up to a random point that leaves it this many commands. */
async function partWay(url: string, game: RecordedGame, leaving: number): Promise<Playing> {
  const table = await openSandtable(url, game);
  const movesLeft = [...game.moves];
  const played = Math.floor(random() * (movesLeft.length - leaving));
  for (const move of movesLeft.splice(0, played)) await table.play(move);
  return { table, movesLeft };
}

/** A command that is held up by the last one's answer has the delay counted against it. */
async function keepTime({ table, movesLeft }: Playing, commands: number): Promise<number[]> {
  const start = performance.now() + random() * EVERY_MS;
  const times: number[] = [];
  for (const [index, move] of movesLeft.splice(0, commands).entries()) {
    const early = start + index * EVERY_MS - performance.now();
    if (early > 0) await sleep(early);
    times.push(Math.max(0, -early) + (await table.play(move)));
  }
  return times;
}

/** Many games at once in one process, against a tenth as many. */
export function manyGames({ games, quick }: Run): Promise<Findings> {
  const [many, commands] = quick ? [200, 5] : [1000, 20];
  const few = many / 10;

  return withChild('sandtable', async (server) => {
    function open(count: number, leaving: number): Promise<Playing[]> {
      const rounds = Array.from({ length: Math.ceil(count / games.length) }, () => games);
      const chosen = rounds.flat().slice(0, count);
      return new PQueue({ concurrency: 4 }).addAll(
        chosen.map((game) => () => partWay(server.url, game, leaving)),
      );
    }

    async function measure(playing: Playing[]): Promise<{ p50: number; p99: number; busy: number }> {
      const [before, start] = [await server.usage(), performance.now()];
      const times = (await Promise.all(playing.map((game) => keepTime(game, commands)))).flat();
      const busy = ((await server.usage()).cpuUs - before.cpuUs) / 1000 / (performance.now() - start);
      return { p50: percentile(times, 50), p99: percentile(times, 99), busy };
    }

    const first = await open(few, 2 * commands);
    const light = await measure(first);
    const all = [...first, ...(await open(many - few, commands))];
    const heavy = await measure(all);
    const { peakRssMb, rssMb } = await server.usage();
    const { heapMb } = await server.usageOnceCollected();
    for (const { table } of all) table.close();

    const load = `${figure(many)} games`;
    return {
      figures: { manyGames: { games: many, light, heavy, peakRssMb, rssMb, heapMb } },
      rows: [
        limitRow(`${load}: peak memory`, 'MB', peakRssMb, 600, `${figure(heapMb)} MB of it live heap`),
        ratioRow(`${load}: p99, against ${few} games`, 'ms', heavy.p99, light.p99, 3),
        {
          measure: `${load}: p50, and CPU`,
          result: `${figure(heavy.p50)} ms, ${Math.round(heavy.busy * 100)}% of a core`,
        },
      ],
    };
  });
}

import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { seededRandom } from '@sandtable/match';
import { diceKey } from '@sandtable/record';
import PQueue from 'p-queue';
import { type Table, type TableOpener, UNWATCHED } from './clients/table.ts';
import { pairingOf, type RecordedGame } from './library.ts';
import type { Move } from './recording.ts';

export const EVERY_MS = 2000;

interface Playing {
  readonly table: Table;
  readonly movesLeft: Move[];
}

/**
 * The clients share one large heap. Collecting it takes both cores for a second, which would be timed as the server's
 * delay. So it is collected before a run, and then left to grow.
 */
function collectOwnGarbage(): void {
  for (const flag of ['--expose-gc', '--heap-growing-percent=300', '--no-memory-reducer'])
    setFlagsFromString(flag);
  runInNewContext('gc()');
}

/** Many games on one server, at all stages, each of which can make a command every 2 s. */
export class Load {
  private playing: Playing[] = [];
  private opened = 0;
  private readonly random = seededRandom(diceKey('many games', []));

  constructor(
    private readonly url: string,
    private readonly open: TableOpener,
    private readonly games: readonly RecordedGame[],
  ) {}

  /** Sees that there are at least this many games, each with this many commands left. */
  async prepare(count: number, commands: number): Promise<void> {
    const kept = this.playing.filter(({ movesLeft }) => movesLeft.length >= commands);
    for (const each of this.playing) if (!kept.includes(each)) each.table.close();
    const added = Array.from({ length: count - kept.length }, () => () => this.partWay(commands));
    this.playing = [...kept, ...(await new PQueue({ concurrency: 32 }).addAll(added))];
    collectOwnGarbage();
    // Its sweeping goes on in the background.
    await sleep(1000);
  }

  /**
   * Plays so many of the games, and resolves with each command's time from when it was due, so that a server gains
   * nothing by holding one up.
   */
  async run(count: number, commands: number): Promise<number[]> {
    const start = performance.now();
    const times: number[] = [];
    const keepTime = async ({ table, movesLeft }: Playing): Promise<void> => {
      const first = start + this.random() * EVERY_MS;
      for (const [index, move] of movesLeft.splice(0, commands).entries()) {
        const due = first + index * EVERY_MS;
        await sleep(Math.max(0, due - performance.now()));
        const lateMs = Math.max(0, performance.now() - due);
        times.push(lateMs + (await table.play(move)));
      }
    };
    await Promise.all(this.playing.slice(0, count).map(keepTime));
    return times;
  }

  close(): void {
    for (const { table } of this.playing) table.close();
  }

  /** Opens the next game, and plays it up to a random point. */
  private async partWay(leaving: number): Promise<Playing> {
    const game = this.games[this.opened++ % this.games.length] as RecordedGame;
    const movesLeft = [...game.moves];
    const played = Math.floor(this.random() * (movesLeft.length - leaving + 1));
    const table = await this.open(this.url, pairingOf(game), UNWATCHED);
    for (const move of movesLeft.splice(0, played)) await table.play(move);
    return { table, movesLeft };
  }
}

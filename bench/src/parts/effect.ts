import { setTimeout as sleep } from 'node:timers/promises';
import type { Child, Turn } from '../child.ts';
import { openSandtable } from '../clients/sandtable.ts';
import { timed } from '../features/timing.ts';
import type { RecordedGame } from '../library.ts';
import { percentile } from '../statistics.ts';
import { figure, limitRow, type Row } from './part.ts';

export const LONGEST_TURN_MS = 50;
const SLOWEST_COMMAND_MS = 100;
const PAUSE_MS = 50;

/** What a piece of work took, and what it did to the server and to a game that has no part in it. */
export interface Effect {
  readonly ms: number;
  readonly turn: Turn;
  readonly p50: number;
  readonly slowest: number;
}

export async function effectOf(
  server: Child,
  game: RecordedGame,
  work: () => Promise<unknown>,
): Promise<Effect> {
  const table = await openSandtable(server.url, game);
  const times: number[] = [];
  let ms = 0;
  async function play(): Promise<void> {
    for (const move of game.moves.slice(0, -1)) {
      if (ms > 0) return;
      times.push(await table.play(move));
      await sleep(PAUSE_MS);
    }
  }
  async function timeWork(): Promise<void> {
    ms = await timed(work);
  }
  const turn = await server.longestTurnDuring(() => Promise.all([play(), timeWork()]));
  table.close();
  return { ms, turn, p50: percentile(times, 50), slowest: Math.max(...times) };
}

export function rowsFor(work: string, { turn, p50, slowest }: Effect): Row[] {
  return [
    limitRow(`${work}: the longest turn`, 'ms', turn.ms, LONGEST_TURN_MS, `${figure(turn.cpuMs)} ms of CPU`),
    limitRow(
      `${work}: another game's slowest command`,
      'ms',
      slowest,
      SLOWEST_COMMAND_MS,
      `p50 ${figure(p50)} ms`,
    ),
  ];
}

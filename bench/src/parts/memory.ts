import { setTimeout as sleep } from 'node:timers/promises';
import { withChild } from '../child.ts';
import { openSandtable, playThrough, type SandtableTable } from '../clients/sandtable.ts';
import { type Findings, figure, type Run } from './part.ts';

const COMMANDS = 30;
/** The server drops an idle game at its second sweep, and sweeps once a minute. */
const WAIT_MS = 125_000;
const MOST_KEPT = 0.1;

/** Whether the server lets go of games that are over. */
export function memory({ games, quick }: Run): Promise<Findings> {
  return withChild('sandtable', async (server) => {
    // Compiled code stays, and should not be counted as games.
    for (const game of games) await playThrough(server.url, game);
    const before = await server.usageOnceCollected();

    const tables: SandtableTable[] = [];
    while (tables.length < (quick ? 100 : 400)) {
      for (const game of games) {
        const table = await openSandtable(server.url, game);
        for (const move of game.moves.slice(0, COMMANDS)) await table.play(move);
        tables.push(table);
      }
    }
    const during = await server.usageOnceCollected();

    for (const table of tables) {
      await table.concede();
      table.close();
    }
    await sleep(WAIT_MS);
    const after = await server.usageOnceCollected();

    const stages = [before, during, after];
    const when = `before, during and two minutes after ${tables.length} games`;
    const isMet = after.heapMb - before.heapMb <= (during.heapMb - before.heapMb) * MOST_KEPT;
    return {
      figures: { memory: { before, during, after } },
      rows: [
        {
          measure: `Live heap ${when}`,
          result: `${stages.map(({ heapMb }) => figure(heapMb)).join(', ')} MB`,
          target: { text: 'nine tenths returns', isMet },
        },
        {
          measure: `Resident memory ${when}`,
          result: `${stages.map(({ rssMb }) => figure(rssMb)).join(', ')} MB`,
        },
      ],
    };
  });
}

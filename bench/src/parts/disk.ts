import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { withChild } from '../child.ts';
import { playThrough } from '../clients/sandtable.ts';
import type { RecordedGame } from '../library.ts';
import { newFolder } from '../paths.ts';
import { rounded, sum } from '../statistics.ts';
import { type Findings, type Run, ratioRow } from './part.ts';

const COPIES = 2;
/** What each game took, by this method, before finished games were archived. The target is a quarter of it. */
const FORMER_KB: Readonly<Record<string, number>> = {
  'cattle-drive-1': 279,
  'cattle-drive-2': 315,
  'trapped-1': 293,
  'trapped-2': 406,
  'push-1': 801,
  'push-2': 862,
  'hoarder-1': 309,
  'hoarder-2': 362,
};

/** Has a server play the games on a folder and shut down. Resolves with the folder's size, in bytes. */
async function sizeAfter(folder: string, games: readonly RecordedGame[]): Promise<number> {
  await withChild(
    'sandtable',
    async (server) => {
      for (const game of games) await playThrough(server.url, game);
      await server.ask({ shutDown: true });
    },
    folder,
  );
  return sum(readdirSync(folder).map((name) => statSync(join(folder, name)).size));
}

/** How much the data folder grows with each finished game. */
export async function disk({ games, quick }: Run): Promise<Findings> {
  const sizes: Record<string, number> = {};
  for (const game of games.filter(({ serial }) => !quick || serial === 0)) {
    // The first game pays for the empty tables, and for the room that a game in play takes and the next one reuses.
    const folder = newFolder();
    const before = await sizeAfter(folder, [game]);
    const after = await sizeAfter(folder, Array(COPIES).fill(game));
    sizes[`${game.scenario}-${game.serial + 1}`] = rounded((after - before) / COPIES / 1000);
  }
  return {
    figures: { diskKb: sizes },
    rows: Object.entries(sizes).map(([name, kb]) =>
      ratioRow(
        `Disk for a finished game, against before archives: ${name}`,
        'KB',
        kb,
        FORMER_KB[name] ?? 0,
        0.25,
      ),
    ),
  };
}

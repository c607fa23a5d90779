import { MAT_PICTURE, UNIT_PICTURE } from '@sandtable/systems/files';
import { host } from '../../../e2e/systems/open/armies.ts';
import { dataUrl, png } from '../../../packages/systems/src/files/testing/pictures.ts';
import { buildClient } from '../browser.ts';
import { type Child, type Turn, withChild } from '../child.ts';
import type { CrowdRequest } from '../clients/crowd.ts';
import { openSandtable, playAtLength, reconnect, type SandtableTable } from '../clients/sandtable.ts';
import { get, post } from '../clients/table.ts';
import { longest, type RecordedGame } from '../library.ts';
import { newFolder } from '../paths.ts';
import { copies, scenarioWith } from '../samples.ts';
import { LONGEST_TURN_MS } from './effect.ts';
import { type Findings, figure, limitRow, type Run } from './part.ts';

const MOST_LAYOUTS = 12;
const MOST_PICTURES = 40;
/** The most commands past a snapshot, which makes a game slowest to load. */
const LISTED_MOVES = 48;

type Measure = (name: string, server: Child, work: () => Promise<unknown>) => Promise<void>;

/** A request for a game with all the pictures that one can have. */
function picturedGame(): object {
  const picture = (bytes: number, shade: number): string => dataUrl(png({ bytes, colour: [shade, 0, 0] }));
  const pictures = copies(MOST_PICTURES, (index) => ({
    unit: `Red ${index + 1}`,
    image: picture(UNIT_PICTURE.bytes, index),
  }));
  return {
    scenario: 'open-table',
    force: { ...host('Red', MOST_PICTURES, 5), pictures },
    layout: { name: 'Painted', terrain: [], mat: picture(MAT_PICTURE.bytes, 0) },
  };
}

async function leavePublicGames(url: string, games: readonly RecordedGame[], count: number): Promise<void> {
  for (const game of copies(count, () => games)
    .flat()
    .slice(0, count)) {
    const table = await openSandtable(url, { ...game, audience: { public: true } });
    for (const move of game.moves.slice(0, LISTED_MOVES)) await table.play(move);
    table.close();
  }
}

/** Leaves a game of ten times the usual length a move short of its end. */
async function leaveLongGame(url: string, game: RecordedGame): Promise<SandtableTable> {
  const table = await openSandtable(url, game);
  await playAtLength(table, game.moves.slice(0, -1), 10);
  return table;
}

async function crowds(measure: Measure, server: Child, game: string, viewers: number): Promise<void> {
  for (const packs of [true, false]) {
    const name = `${figure(viewers)} viewers join at once${packs ? '' : ', asking for no packing'}`;
    const request: CrowdRequest = { url: server.url, game, viewers, atOnce: viewers, packs };
    await withChild('crowd', async (crowd) => {
      await measure(name, server, () => crowd.ask(request));
      if (packs)
        await measure('They leave at once', server, () =>
          crowd.stop().then(() => get(`${server.url}/healthz`)),
        );
    });
  }
}

/** The longest turn of the server's event loop, during each of the requests that have most to do. */
export async function stalls({ games, quick }: Run): Promise<Findings> {
  const [viewers, listed] = quick ? [500, 30] : [2000, 200];
  const game = longest(games);
  const turns: Record<string, Turn> = {};
  const measure: Measure = async (name, server, work) => {
    turns[name] = await server.longestTurnDuring(work);
  };
  const folder = newFolder();
  // A link preview is part of a page.
  buildClient();

  const [usual, long, finished] = await withChild(
    'sandtable',
    async (server) => {
      const { url } = server;
      await leavePublicGames(url, games, listed);
      const usual = await openSandtable(url, game);
      await playAtLength(usual, game.moves.slice(0, -1), 1);
      const [long, finished] = [await leaveLongGame(url, game), await leaveLongGame(url, game)];
      await measure('A takeback in a long game', server, () => long.takeBack(0));
      await measure('A long game ends', server, () =>
        finished
          .concede()
          .then(() => reconnect(url, finished))
          .then((leave) => leave()),
      );
      const [scenario, pictured] = [await scenarioWith(MOST_LAYOUTS), picturedGame()];
      await measure('Creating a game of a large scenario', server, () =>
        post(`${url}/api/games`, { scenario }),
      );
      await measure('Creating a game with every picture', server, () => post(`${url}/api/games`, pictured));
      for (const table of [usual, long, finished]) table.close();
      return [usual, long, finished] as const;
    },
    folder,
  );

  await withChild(
    'sandtable',
    async (server) => {
      const { url } = server;
      await measure(`The list of ${listed} live games, after a restart`, server, () =>
        get(`${url}/api/games`),
      );
      await measure('The link preview of a long game', server, () => get(`${url}/watch/${long.id}`));
      await measure('A player returns to a long stored game', server, async () =>
        (await reconnect(url, long))(),
      );
      await measure('The record of a long game', server, () => get(`${url}/api/games/${finished.id}/record`));
      const first: CrowdRequest = { url, game: finished.id, viewers: 1, atOnce: 1, packs: true };
      await withChild('crowd', (crowd) =>
        measure('The first viewer of a long game', server, () => crowd.ask(first)),
      );
      await crowds(measure, server, usual.id, viewers);
    },
    folder,
  );

  return {
    figures: { stalls: turns },
    rows: Object.entries(turns).map(([name, { ms, cpuMs }]) =>
      limitRow(`Longest turn. ${name}`, 'ms', ms, LONGEST_TURN_MS, `${figure(cpuMs)} ms of CPU`),
    ),
  };
}

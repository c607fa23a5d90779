import { type Child, withChild } from '../child.ts';
import { openBoardgameio } from '../clients/boardgameio.ts';
import { openSandtable } from '../clients/sandtable.ts';
import type { TableOpener } from '../clients/table.ts';
import { EVERY_MS, Load } from '../load.ts';
import { percentile, rounded } from '../statistics.ts';
import { type Findings, figure, limitRow, type Row, type Run } from './part.ts';

const MOST_P99_MS = 100;
const MOST_MB_PER_THOUSAND = 600;
/** The search ends once it has the answer to within this. */
const PRECISION = 1.12;

interface Search {
  readonly first: number;
  readonly trials: number;
  /** In each game, in each trial. */
  readonly commands: number;
}

interface Trial {
  readonly games: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  /** Shares of a core. */
  readonly serverCpu: number;
  readonly clientCpu: number;
  readonly rssMb: number;
}

interface Capacity extends Trial {
  /** The fewest games at which it failed, if it ever did. */
  readonly failedAt: number | undefined;
  /** Resident memory beyond that of the idle server. */
  readonly mbPerThousand: number;
}

async function trial(server: Child, load: Load, games: number, commands: number): Promise<Trial> {
  await load.prepare(games, commands);
  const [before, own] = [await server.usage(), process.cpuUsage()];
  const times = await load.run(games, commands);
  const [after, { user, system }] = [await server.usage(), process.cpuUsage(own)];
  const share = (cpuUs: number): number => rounded(cpuUs / 1000 / (commands * EVERY_MS));
  return {
    games,
    p50Ms: rounded(percentile(times, 50)),
    p99Ms: rounded(percentile(times, 99)),
    serverCpu: share(after.cpuUs - before.cpuUs),
    clientCpu: share(user + system),
    rssMb: rounded(after.rssMb),
  };
}

/** Until a trial fails, the load grows toward a full core. Then the gap is halved. */
function nextCount(held: Trial | undefined, failedAt: number | undefined): number {
  if (!held) return Math.ceil((failedAt ?? 0) / 2);
  if (failedAt) return Math.round(Math.sqrt(held.games * failedAt));
  return Math.round(held.games * Math.min(3, Math.max(1.25, 0.85 / held.serverCpu)));
}

function capacityOf(program: string, open: TableOpener, { games }: Run, search: Search): Promise<Capacity> {
  return withChild(program, async (server) => {
    const idle = await server.usage();
    const load = new Load(server.url, open, games);
    let [held, failedAt]: [Trial?, number?] = [];
    // Memory is not given back at once, so it is read at the largest load, and not at a smaller one that follows.
    let mbPerThousand: number | undefined;
    for (let count = search.first, done = 0; done < search.trials; done += 1) {
      const result = await trial(server, load, count, search.commands);
      console.error(`${program}: ${JSON.stringify(result)}`);
      if (!failedAt) mbPerThousand = rounded(((result.rssMb - idle.rssMb) * 1000) / count);
      if (result.p99Ms < MOST_P99_MS) held = result;
      else failedAt = count;
      if (held && failedAt && failedAt / held.games <= PRECISION) break;
      count = nextCount(held, failedAt);
    }
    load.close();
    if (!held || mbPerThousand === undefined)
      throw new Error(`${program} did not hold even ${failedAt} games`);
    return { ...held, failedAt, mbPerThousand };
  });
}

function capacityRow(
  measure: string,
  { games, failedAt, p99Ms, serverCpu, clientCpu, rssMb }: Capacity,
): Row {
  const bound = failedAt ? `, but not ${figure(failedAt)}` : ' or more';
  const cpu = `${Math.round(serverCpu * 100)}% of a core (the clients ${Math.round(clientCpu * 100)}%)`;
  return {
    measure,
    result: `${figure(games)}${bound}: p99 ${figure(p99Ms)} ms, ${cpu}, ${figure(rssMb)} MB`,
  };
}

/** The most games, at a command every 2 s in each, that one process holds with a p99 under 100 ms. */
export async function capacity(run: Run): Promise<Findings> {
  const search = run.quick ? { first: 16, trials: 2, commands: 2 } : { first: 400, trials: 5, commands: 10 };
  const sandtable = await capacityOf('sandtable', openSandtable, run, search);
  const boardgameio = await capacityOf('boardgameio', openBoardgameio, run, search);
  const ratio = sandtable.games / boardgameio.games;
  const theirs = `boardgame.io ${figure(boardgameio.mbPerThousand)} MB`;
  return {
    figures: { capacity: { sandtable, boardgameio } },
    rows: [
      capacityRow('Games that Sandtable holds', sandtable),
      capacityRow('Games that boardgame.io holds, in memory', boardgameio),
      {
        measure: 'Games held, against boardgame.io',
        result: `${ratio.toFixed(2)} ×`,
        target: { text: 'at least 2 ×', isMet: ratio >= 2 },
      },
      limitRow('Memory for each 1,000 games', 'MB', sandtable.mbPerThousand, MOST_MB_PER_THOUSAND, theirs),
    ],
  };
}

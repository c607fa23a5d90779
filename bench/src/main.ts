import { cpus, totalmem } from 'node:os';
import { loadSystems } from '@sandtable/systems/catalogue';
import { Argument, Command } from 'commander';
import { messageOf } from '../../apps/server/src/common/failure.ts';
import { recordedGames } from './library.ts';
import { capacity } from './parts/capacity.ts';
import { disk } from './parts/disk.ts';
import { drag } from './parts/drag.ts';
import { event } from './parts/event.ts';
import { features } from './parts/features.ts';
import { invitation } from './parts/invitation.ts';
import { late } from './parts/late.ts';
import { memory } from './parts/memory.ts';
import { openDrag } from './parts/open-drag.ts';
import { ownMove } from './parts/own-move.ts';
import type { Part, Row } from './parts/part.ts';
import { peers } from './parts/peers.ts';
import { spectators } from './parts/spectators.ts';
import { stalls } from './parts/stalls.ts';
import { visit } from './parts/visit.ts';

const PARTS: Record<string, Part> = {
  peers,
  capacity,
  disk,
  stalls,
  event,
  spectators,
  late,
  drag,
  open: openDrag,
  move: ownMove,
  invitation,
  visit,
  features,
  memory,
};

function machine(): string {
  const cores = cpus();
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  return `${cores.length} cores (${cores[0]?.model}, ${process.arch}), ${memory}, ${process.platform}, Node.js ${process.version}`;
}

function markdown(rows: readonly Row[]): string {
  const lines = rows.map(({ measure, result, target }) => [
    measure,
    result,
    target?.text ?? '',
    target ? (target.isMet ? 'yes' : '**no**') : '',
  ]);
  return [['Measure', 'Result', 'Target', 'Met'], Array(4).fill('---'), ...lines]
    .map((cells) => `| ${cells.join(' | ')} |`)
    .join('\n');
}

interface Options {
  readonly quick?: boolean;
  readonly json?: boolean;
  readonly against?: string;
}

async function bench(named: string[], { quick = false, json = false, against }: Options): Promise<void> {
  const usual = quick ? ['peers'] : Object.keys(PARTS);
  const chosen = named.length > 0 ? named : usual;
  const games = recordedGames(await loadSystems());
  const rows: Row[] = [];
  const figures = {};
  for (const [name, part] of Object.entries(PARTS).filter(([name]) => chosen.includes(name))) {
    const start = Date.now();
    console.error(`Measuring ${name}…`);
    try {
      const findings = await part({ games, quick, against });
      rows.push(...findings.rows);
      Object.assign(figures, findings.figures);
      // A run that is cut short still shows what it had measured.
      for (const { measure, result } of findings.rows) console.error(`${measure}: ${result}`);
      console.error(`That took ${Math.round((Date.now() - start) / 1000)} s.`);
    } catch (error) {
      // The other parts' figures are still worth having.
      console.error(`The part “${name}” failed: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  console.log(`${machine()}\n\n${markdown(rows)}`);
  if (json) console.log(`\n${JSON.stringify(figures)}`);
}

await new Command('npm run bench --')
  .description('Measures Sandtable against its targets. docs/performance.md says how.')
  .addArgument(new Argument('[parts...]', 'the parts to run; without any, all').choices(Object.keys(PARTS)))
  .option('--quick', 'a smaller load and, unless parts are named, only `peers`')
  .option('--json', 'end with the figures as one line of JSON')
  .option('--against <checkout>', 'compare the rules with those of a checkout whose benchmark has been run')
  .action(bench)
  .parseAsync();
// A part that failed may have left sockets and timers behind.
process.stdout.write('', () => process.exit());

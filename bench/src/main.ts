import { cpus, totalmem } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Argument, Command } from 'commander';
import { messageOf } from '../../apps/server/src/common/failure.ts';
import { withChild } from './child.ts';
import type { PartRequest } from './measurer.ts';
import { PARTS } from './parts/all.ts';
import type { Findings, Row } from './parts/part.ts';

const MOST_MINUTES = 30;

async function deadline(): Promise<never> {
  await sleep(MOST_MINUTES * 60_000, null, { ref: false });
  throw new Error(`It had not finished after ${MOST_MINUTES} minutes`);
}

/** In a process of its own, so that one that crashes, hangs or leaves work behind costs the others nothing. */
function measure(request: PartRequest): Promise<Findings> {
  return withChild('measurer', (child) => Promise.race([child.ask<Findings>(request), deadline()]));
}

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
  const rows: Row[] = [];
  const figures = {};
  for (const name of Object.keys(PARTS).filter((name) => chosen.includes(name))) {
    const start = Date.now();
    console.error(`Measuring ${name}…`);
    try {
      const findings = await measure({ name, quick, against });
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

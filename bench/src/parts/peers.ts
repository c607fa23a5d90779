import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { opponent } from '@sandtable/engine';
import { Child, withChild } from '../child.ts';
import { openBoardgameio } from '../clients/boardgameio.ts';
import { openRelay } from '../clients/relay.ts';
import { openSandtable } from '../clients/sandtable.ts';
import { ByteCounter, type TableOpener } from '../clients/table.ts';
import { pairingOf, type RecordedGame } from '../library.ts';
import type { RulesTimes } from '../servers/rules.ts';
import { percentile, rounded, sum } from '../statistics.ts';
import { type Findings, figure, type Row, type Run, ratioRow } from './part.ts';

const FULL_ROUNDS = 4;

interface Tally extends RulesTimes {
  readonly bytes: number;
}

interface Result {
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly bytesPerCommand: number;
  readonly cpuUsPerCommand: number;
  readonly rssMb: number;
}

/** Of a server that runs the rules. */
interface HostResult extends Result {
  /** The median of what each command took beyond the rules' time for that same command. */
  readonly p50BeyondRulesMs: number;
}

/** As JSON, since that is how a state travels. */
function isSame(first: unknown, second: unknown): boolean {
  return isDeepStrictEqual(JSON.parse(JSON.stringify(first)), JSON.parse(JSON.stringify(second)));
}

async function replay(server: Child, open: TableOpener, game: RecordedGame): Promise<Tally> {
  const counter = new ByteCounter();
  const table = await open(server.url, pairingOf(game), counter.connector);
  const ms: number[] = [];
  let bytes = 0;
  const before = await server.usage();
  for (const move of game.moves) {
    const received = counter.received(opponent(move[0]));
    ms.push(await table.play(move));
    bytes += counter.received(opponent(move[0])) - received;
  }
  const cpuUs = (await server.usage()).cpuUs - before.cpuUs;
  if (table.state && !isSame(await table.state(), game.finalState)) {
    throw new Error(`A game of ${game.scenario} did not end as it was recorded`);
  }
  table.close();
  return { ms, cpuUs, bytes };
}

/** A server, and what the measured games have cost it. */
class Contender {
  readonly ms: number[] = [];
  private cpuUs = 0;
  private bytes = 0;
  private readonly open: TableOpener | undefined;

  /** Without a way to open a table, it is the rules alone. */
  constructor(
    readonly child: Child,
    open?: TableOpener,
  ) {
    this.open = open;
  }

  async play(game: RecordedGame, counts: boolean): Promise<void> {
    const tally = this.open
      ? await replay(this.child, this.open, game)
      : { ...(await this.child.ask<RulesTimes>({ ...pairingOf(game), moves: game.moves })), bytes: 0 };
    if (!counts) return;
    this.ms.push(...tally.ms);
    this.cpuUs += tally.cpuUs;
    this.bytes += tally.bytes;
  }

  async result(): Promise<Result> {
    return {
      p50Ms: rounded(percentile(this.ms, 50)),
      p99Ms: rounded(percentile(this.ms, 99)),
      bytesPerCommand: rounded(this.bytes / this.ms.length),
      cpuUsPerCommand: rounded(this.cpuUs / this.ms.length),
      rssMb: rounded((await this.child.usage()).rssMb),
    };
  }

  async resultBeyond(rules: Contender): Promise<HostResult> {
    const beyond = this.ms.map((ms, index) => ms - (rules.ms[index] ?? 0));
    return { ...(await this.result()), p50BeyondRulesMs: rounded(percentile(beyond, 50)) };
  }
}

function resultRow(measure: string, result: Result & Partial<HostResult>): Row {
  const { p50Ms, p99Ms, bytesPerCommand, cpuUsPerCommand, rssMb, p50BeyondRulesMs } = result;
  const [p50, p99, bytes, cpu, rss] = [p50Ms, p99Ms, bytesPerCommand, cpuUsPerCommand, rssMb].map(figure);
  const beyond = p50BeyondRulesMs === undefined ? '' : ` (${figure(p50BeyondRulesMs)} beyond the rules)`;
  return {
    measure,
    result: `p50 ${p50} ms${beyond}, p99 ${p99} ms, ${bytes} bytes, ${cpu} µs of CPU, ${rss} MB`,
  };
}

function rulesRows(rules: Result, earlier: Result | undefined): Row[] {
  const [p50, p99, cpu] = [rules.p50Ms, rules.p99Ms, rules.cpuUsPerCommand].map(figure);
  const alone = { measure: 'The rules alone', result: `p50 ${p50} ms, p99 ${p99} ms, ${cpu} µs of CPU` };
  if (!earlier) return [alone];
  const against = 'against the earlier version';
  return [
    alone,
    ratioRow(`The rules' CPU, ${against}`, 'µs', rules.cpuUsPerCommand, earlier.cpuUsPerCommand, 0.4),
    ratioRow(`The rules' p99, ${against}`, 'ms', rules.p99Ms, earlier.p99Ms, 0.4),
  ];
}

function targetRows(ours: HostResult, inMemory: HostResult, stored: HostResult, rulesUs: number): Row[] {
  const against = 'against boardgame.io';
  const cpu = [ours.cpuUsPerCommand - rulesUs, inMemory.cpuUsPerCommand - rulesUs] as const;
  const p50 = ours.p50BeyondRulesMs;
  return [
    ratioRow(`CPU beyond the rules, ${against} in memory`, 'µs', ...cpu, 0.5),
    ratioRow(`p50 beyond the rules, ${against} storing`, 'ms', p50, stored.p50BeyondRulesMs, 0.5),
    ratioRow(`p50 beyond the rules, ${against} in memory`, 'ms', p50, inMemory.p50BeyondRulesMs, 1),
    ratioRow(`Bytes, ${against}`, 'bytes', ours.bytesPerCommand, inMemory.bytesPerCommand, 0.33),
  ];
}

/** The games that another version's rules can play. A refusal ends their process. */
async function allowedBy(program: string, games: readonly RecordedGame[]): Promise<RecordedGame[]> {
  const allowed: RecordedGame[] = [];
  for (const game of games) {
    await withChild(program, (rules) =>
      new Contender(rules).play(game, false).then(
        () => allowed.push(game),
        () => console.error(`A game of ${game.scenario} is left out, since the earlier rules refuse it.`),
      ),
    );
  }
  return allowed;
}

/** The same games through Sandtable, boardgame.io and a bare relay. */
export async function peers({ games: recorded, quick, against }: Run): Promise<Findings> {
  const earlierRules = against && resolve(against, 'bench/dist/rules');
  const games = earlierRules ? await allowedBy(earlierRules, recorded) : recorded;
  const contenders: Contender[] = [];
  async function enter(
    open: TableOpener | undefined,
    program: string,
    ...args: string[]
  ): Promise<Contender> {
    const contender = new Contender(await Child.start(program, ...args), open);
    contenders.push(contender);
    return contender;
  }
  const warmUp = quick ? games.filter(({ serial }) => serial === 0) : games;
  const measured = quick
    ? games.filter(({ serial }) => serial > 0)
    : Array.from({ length: FULL_ROUNDS }, () => games).flat();

  try {
    const ours = await enter(openSandtable, 'sandtable');
    const inMemory = await enter(openBoardgameio, 'boardgameio');
    const stored = await enter(openBoardgameio, 'boardgameio', 'stored');
    const bare = await enter(openRelay, 'relay');
    const synced = await enter(openRelay, 'relay', 'synced');
    const rules = await enter(undefined, 'rules');
    const earlier = earlierRules ? await enter(undefined, earlierRules) : undefined;

    // They take turns, game by game, so that whatever else the machine is doing falls on all alike.
    for (const [index, game] of [...warmUp, ...measured].entries()) {
      for (const contender of contenders) await contender.play(game, index >= warmUp.length);
    }
    const sandtable = await ours.resultBeyond(rules);
    const boardgameio = await inMemory.resultBeyond(rules);
    const boardgameioStored = await stored.resultBeyond(rules);
    const [relay, relaySynced, engine] = [await bare.result(), await synced.result(), await rules.result()];
    const engineUsPerCommand = engine.cpuUsPerCommand;
    const commands = sum(measured.map(({ moves }) => moves.length)).toLocaleString('en');
    return {
      figures: { sandtable, boardgameio, boardgameioStored, relay, relaySynced, engineUsPerCommand },
      rows: [
        resultRow(`A command through Sandtable (${commands} commands)`, sandtable),
        resultRow('Through boardgame.io, in memory', boardgameio),
        resultRow('Through boardgame.io, storing', boardgameioStored),
        resultRow('Through a bare relay', relay),
        resultRow('Through a relay that syncs each message', relaySynced),
        ...rulesRows(engine, await earlier?.result()),
        ...targetRows(sandtable, boardgameio, boardgameioStored, engineUsPerCommand),
      ],
    };
  } finally {
    await Promise.all(contenders.map(({ child }) => child.stop()));
  }
}

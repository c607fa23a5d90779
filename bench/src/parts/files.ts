import { loadSystem, openFile, parseTrusted, toYaml, unitsIn } from '@sandtable/systems/files';
import { percentile } from '../statistics.ts';
import { type Findings, type Run, ratioRow } from './part.ts';

const TIMES = 10;

async function costOf(text: string, kind: 'force' | 'scenario', rounds: number): Promise<number> {
  const ms: number[] = [];
  for (let round = 0; round < rounds; round += 1) {
    const start = performance.now();
    const { findings } = await openFile(text, kind);
    ms.push(performance.now() - start);
    if (findings.length > 0) throw new Error(findings[0]?.text);
  }
  return percentile(ms, 50);
}

function copies<T>(times: number, make: (index: number) => T): T[] {
  return Array.from({ length: times }, (_, index) => make(index));
}

/** Reading a file of the usual size, and one that says ten times as much. */
export async function files({ quick }: Run): Promise<Findings> {
  const { formats } = await loadSystem('skirmish');
  const scenario = parseTrusted(formats.scenario.texts[0] ?? '');
  const crew = parseTrusted(formats.force.texts[0] ?? '');
  const [layout] = unitsIn(scenario.layouts);
  const game = {
    date: '2027-01-01',
    scenario: 'A',
    location: 'B',
    opponent: 'C',
    result: 'won',
    score: [2, 1],
    gains: '9 Caps',
  };

  const withLayouts = (many: number): string =>
    toYaml({ ...scenario, layouts: copies(many, (id) => ({ ...layout, id: `layout-${id}` })) });
  const withGames = (many: number): string =>
    toYaml({ ...crew, story: { games: copies(many, (id) => ({ ...game, id: `game-${id}` })) } });
  const pairs = [
    ['Reading a scenario with 10 layouts, against 1', 'scenario', withLayouts(1), withLayouts(TIMES)],
    ['Reading a crew with 250 games in its story, against 25', 'force', withGames(25), withGames(25 * TIMES)],
  ] as const;

  const rounds = quick ? 5 : 50;
  const rows = [];
  for (const [measure, kind, usual, large] of pairs) {
    await costOf(large, kind, rounds);
    rows.push(
      ratioRow(measure, 'ms', await costOf(large, kind, rounds), await costOf(usual, kind, rounds), TIMES),
    );
  }
  return { rows, figures: {} };
}

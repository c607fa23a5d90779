// Runs one part of the benchmark.
import { loadSystems } from '@sandtable/systems/catalogue';
import { serveParent } from './child.ts';
import { recordedGames } from './library.ts';
import { PARTS } from './parts/all.ts';
import type { Run } from './parts/part.ts';

export interface PartRequest extends Omit<Run, 'games'> {
  readonly name: string;
}

const games = recordedGames(await loadSystems());
serveParent(0, ({ name, ...run }: PartRequest) => PARTS[name]?.({ ...run, games }));

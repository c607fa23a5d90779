// Plays a scenario off the page's thread, and off the server altogether.
import { QUICK_EFFORT, randomBot, tactician } from '@sandtable/engine';
import { simulate } from '@sandtable/match/simulate';
import { withFiles } from '../../../library/with-files.ts';
import type { Report, Trial } from './trial.ts';

async function play({ file, isSkilled, games }: Trial): Promise<void> {
  const { loadSystem } = await withFiles(() => import('@sandtable/systems/files'));
  const system = await loadSystem(String(file.system));
  const bot = isSkilled ? tactician(system.heuristics, QUICK_EFFORT) : randomBot;
  simulate(
    { system, scenario: system.readScenario(file), bots: [bot], games, seed: '1' },
    (_game, problem, tally) => postMessage({ tally, problem } satisfies Report),
  );
}

addEventListener('message', ({ data }: MessageEvent<Trial>) => void play(data).catch(reportError));

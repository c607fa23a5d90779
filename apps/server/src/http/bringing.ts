// Scenarios and layouts are read in a thread, since finding out whether one can be played may take a second.
import { type Layout, type Scenario, type System, Unreadable } from '@sandtable/engine';
import { bring } from '@sandtable/match';
import { checkBulk } from '@sandtable/systems/files';
import type { BroughtFile } from '../bots/reading.ts';
import { HttpError } from '../common/http-error.ts';
import type { SystemScenario } from '../common/scenarios.ts';
import type { Games } from '../games/games.ts';
import { STOPPING } from '../games/refusals.ts';
import { errorFor } from './games.ts';

/** Resolves with a function that returns or throws, at once, what the file's own reader would. */
async function readAhead<T extends Scenario | Layout>(
  { botPool }: Games,
  file: BroughtFile,
): Promise<() => T> {
  try {
    // Even to copy a vast file to the thread would be slow.
    checkBulk(file.data);
    const reading = await botPool.read(file);
    if (!reading) throw new HttpError(503, STOPPING.refusal.text);
    if ('problems' in reading) throw new Unreadable(reading.problems);
    return () => reading.item as T;
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return () => {
      throw error;
    };
  }
}

export async function readBroughtScenario(games: Games, data: object): Promise<SystemScenario> {
  const system = games.systems.find(({ id }) => 'system' in data && id === data.system);
  const known = games.systems.map(({ id }) => id).join(', ');
  if (!system) throw new HttpError(400, `A scenario’s “system” must be one of: ${known}`);
  const found = bring('scenario', await readAhead<Scenario>(games, { system: system.id, data }));
  if (found.refusal) throw errorFor(found);
  return { system, scenario: found.item };
}

/** The system for a change that chooses this layout. If that is a file, it has been read already. */
export async function withLayoutRead(
  games: Games,
  { system, scenario }: SystemScenario,
  choice: string | object | undefined,
): Promise<System> {
  if (typeof choice !== 'object') return system;
  const readLayout = await readAhead<Layout>(games, { system: system.id, data: choice, layoutOf: scenario });
  return { ...system, readLayout };
}

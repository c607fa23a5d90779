import type { System } from '@sandtable/engine';
import { openFile } from '@sandtable/systems/files';
import { Failure } from '../common/failure.ts';
import { type SystemScenario, shippedScenarios } from '../common/scenarios.ts';
import { failureOf, isFile, readText } from './user-file.ts';

/** A scenario that ships with the game, by its id, or one in a YAML file, by its path. */
export async function findScenario(idOrPath: string, systems: readonly System[]): Promise<SystemScenario> {
  const scenarios = shippedScenarios(systems);
  const shipped = scenarios.get(idOrPath);
  if (shipped) return shipped;
  if (!(await isFile(idOrPath)))
    throw new Failure(`“${idOrPath}” is neither a file nor one of: ${[...scenarios.keys()].join(', ')}.`);

  const { system, value: scenario, findings } = await openFile(await readText(idOrPath), 'scenario');
  if (!system || !scenario || findings.length > 0) throw failureOf(idOrPath, findings);
  return { system, scenario };
}

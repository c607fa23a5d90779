// The rules with no server around them, to learn how much of a command's cost is theirs.
import { loadSystems } from '@sandtable/systems/catalogue';
import { serveParent } from '../child.ts';
import { after, opening, type Recording, systemOf } from '../recording.ts';

export interface RulesTimes {
  /** For each command. */
  readonly ms: readonly number[];
  /** For them all, with the garbage collection and compiling that they cause. */
  readonly cpuUs: number;
}

const systems = await loadSystems();

serveParent(0, (recording: Recording): RulesTimes => {
  const system = systemOf(systems, recording);
  let position = opening(system, recording);
  const before = process.cpuUsage();
  const ms = recording.moves.map((move) => {
    const start = performance.now();
    position = after(system, position, move);
    return performance.now() - start;
  });
  const { user, system: kernel } = process.cpuUsage(before);
  return { ms, cpuUs: user + kernel };
});

import type { Scenario } from '@sandtable/engine';
import { attempt, loadSystem } from '@sandtable/systems/files';
import { fileOf } from './drafts.ts';
import type { ForceOption, TableOption } from './options.ts';
import { listSaved, type Saved } from './shelf.ts';
import { catchUpOnStories } from './stories.ts';

/** Those of a system's saved forces that can be played, and how many cannot. */
export async function playableForces(systemId: string): Promise<{ own: ForceOption[]; faulty: number }> {
  const system = await loadSystem(systemId);
  // A crew that is about to play must first have the Chems of its last game.
  await catchUpOnStories();
  const saved = (await listSaved('force')).filter((each) => each.system === systemId);
  const own = saved.flatMap(({ key, savedAt, draft }): ForceOption[] => {
    // Its story is nobody else's business.
    const { story: _story, ...choice } = fileOf(draft, system.formats.force);
    const { value: force, problems } = attempt(() => system.readForce(choice));
    return force && problems.length === 0 ? [{ id: key, force, choice, saved: { key, savedAt } }] : [];
  });
  return { own, faulty: saved.length - own.length };
}

export async function playableTables(
  scenario: Scenario,
  saved: readonly Saved<'table'>[],
): Promise<TableOption[]> {
  const system = await loadSystem(scenario.system);
  return saved.map(({ key, file }) => {
    const { problems } = attempt(() => system.readLayout(scenario, file));
    return {
      id: key,
      layout: { ...system.scenery.lay(scenario, file), custom: true },
      choice: file,
      problem: problems[0]?.text,
    };
  });
}

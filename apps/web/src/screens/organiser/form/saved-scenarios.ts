import { detailOf } from '@sandtable/protocol';
import { openFile } from '@sandtable/systems/files';
import { isSolo, type ScenarioBundle, withArt } from '../../../components/scenario-bundle.ts';
import { inspectAll } from '../../../library/inspect.ts';
import type { Saved } from '../../../library/items.ts';

/** A scenario of the organiser's own, by its key in their library. */
export interface SavedScenario {
  readonly key: string;
  readonly bundle: ScenarioBundle;
}

async function read({ key, text }: Saved<'scenario'>): Promise<SavedScenario[]> {
  const { findings, system, data, value } = await openFile(text, 'scenario');
  if (!system || !data || !value || findings.length > 0) return [];
  const bundle = { ...(await withArt(detailOf(system, { ...value, custom: true }))), file: data };
  return isSolo(bundle) ? [] : [{ key, bundle }];
}

/** Those that two can play as they are. */
export async function savedScenarios(): Promise<SavedScenario[]> {
  const intact = (await inspectAll('scenario')).flatMap(({ saved }) => saved ?? []);
  return (await Promise.all(intact.map(read))).flat();
}

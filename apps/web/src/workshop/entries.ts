import { count } from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import { attempt, meterText, type OpenSystem, openFile } from '@sandtable/systems/files';
import { fileOf } from '../shelf/drafts.ts';
import { type Kind, listSaved, type Saved } from '../shelf/shelf.ts';
import { exportForce, exportText } from './transfer.ts';

/** One thing on the shelf, as the workshop lists it. */
export interface Entry {
  readonly kind: Kind;
  readonly key: string;
  readonly system?: string;
  readonly name: string;
  readonly facts: readonly string[];
  readonly isFaulty?: boolean;
  /** The page that edits it. */
  readonly path?: string;
  export?(): void;
}

function forceEntry({ key, draft }: Saved<'force'>, system: OpenSystem): Entry {
  const format = system.formats.force;
  const games = system.stories?.gamesOf(draft).length;
  return {
    kind: 'force',
    key,
    system: system.id,
    name: String(draft.name) || 'No name',
    facts: [...format.meters(draft).slice(0, 1).map(meterText), ...(games ? [count(games, 'game')] : [])],
    isFaulty: attempt(() => system.readForce(fileOf(draft, format))).problems.length > 0,
    path: `/force/${key}`,
    export: () => exportForce(draft, system),
  };
}

async function scenarioEntry({ key, text }: Saved<'scenario'>): Promise<Entry> {
  const { system, data, findings } = await openFile(text, 'scenario');
  const name = typeof data?.name === 'string' && data.name ? data.name : 'An unfinished scenario';
  return {
    kind: 'scenario',
    key,
    name,
    facts: system ? [system.name] : [],
    isFaulty: findings.length > 0,
    path: `/scenario/${key}`,
    export: () => exportText(name, text),
  };
}

function tableEntry({ key, file, width, depth }: Saved<'table'>, system: OpenSystem): Entry {
  return {
    kind: 'table',
    key,
    name: file.name,
    facts: [system.name, `${formatInches(width)} × ${formatInches(depth)}`],
  };
}

export async function listEntries(systems: readonly OpenSystem[]): Promise<Entry[]> {
  const [forces, scenarios, tables] = await Promise.all([
    listSaved('force'),
    listSaved('scenario'),
    listSaved('table'),
  ]);
  return [
    ...systems.flatMap((system) => [
      ...forces.filter((saved) => saved.system === system.id).map((saved) => forceEntry(saved, system)),
      ...tables.filter((saved) => saved.system === system.id).map((saved) => tableEntry(saved, system)),
    ]),
    ...(await Promise.all(scenarios.map(scenarioEntry))),
  ];
}

import { type Force, type Problem, problemText, type Scenario, Unreadable } from '@sandtable/engine';
import { parse } from 'yaml';
import type { z } from 'zod';
import { loadSystem, systemIds } from '../catalogue.ts';
import { advice, excerpt, likelyMeant } from './complaints.ts';
import type { FileData, OpenSystem } from './formats.ts';
import { read } from './read.ts';
import { shapeOf } from './shape.ts';
import { type SavedTable, tableSchema } from './table-file.ts';
import { type Finding, YamlFile } from './yaml-file.ts';

interface Values {
  readonly force: Force;
  readonly scenario: Scenario;
  readonly table: SavedTable;
}

type Kind = keyof Values;

/** It can be played if it has no findings. It has a `value` if it is at least well formed. */
export interface Opened<K extends Kind> {
  readonly findings: readonly Finding[];
  readonly system?: OpenSystem;
  readonly data?: FileData;
  readonly value?: Values[K];
}

/** What a reader makes of parsed data, without throwing. */
export function attempt<T>(reader: () => T): { value?: T; problems: readonly Problem[] } {
  try {
    return { value: reader(), problems: [] };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { value: error.draft as T | undefined, problems: error.problems };
  }
}

/** A warning for a valid force that none of the built-in scenarios can field. */
export function fieldingWarning(system: OpenSystem, force: Force): string | undefined {
  const reasons = system.scenarios.map((scenario) => system.cannotField?.(scenario, force));
  return reasons.every(Boolean) ? `No ready-made scenario can field it. ${reasons[0]}` : undefined;
}

function kindIn({ heading }: YamlFile): Kind | undefined {
  const has = (...known: string[]): boolean => [...heading.keys()].some((key) => likelyMeant(key, known));
  if (has('terrain') && !has('rules', 'layouts')) return 'table';
  if (has('table', 'rules')) return 'scenario';
  return has('units', 'models') ? 'force' : undefined;
}

function headingProblem(file: YamlFile, kind: Kind): Problem | undefined {
  const { heading } = file;
  const [found = kind, system] = [kindIn(file), heading.get('system')];
  if (heading.size === 0) return { path: [], text: `It is not a ${kind}: it has no lines such as “name: …”` };
  if (found !== kind) return { path: [], text: `It is a ${found}, not a ${kind}` };
  if (system === undefined) {
    const slip = [...heading.keys()].find((key) => likelyMeant(key, ['system']));
    if (slip) return { path: [slip], text: 'there is no such key. Did you mean “system”?' };
    return { path: ['system'], text: `is missing. Choose from: ${systemIds.join(', ')}` };
  }
  if (systemIds.includes(system)) return undefined;
  return { path: ['system'], text: `“${excerpt(system)}” is not known. ${advice(system, systemIds)}` };
}

function formatOf(system: OpenSystem, kind: Kind): { schema: z.ZodType; reader(data: FileData): unknown } {
  if (kind === 'force') return { ...system.formats.force, reader: (data) => system.readForce(data) };
  if (kind === 'scenario') return { ...system.formats.scenario, reader: (data) => system.readScenario(data) };
  const schema = tableSchema(system);
  return { schema, reader: (data) => read(schema, data) };
}

async function readAs<K extends Kind>(file: YamlFile, kind: K): Promise<Opened<K>> {
  if (file.syntaxProblem) return { findings: [file.syntaxProblem] };
  const problem = headingProblem(file, kind);
  if (problem) return { findings: [file.locate(problem)] };

  const system = await loadSystem(file.heading.get('system') ?? '');
  const { schema, reader } = formatOf(system, kind);
  const slips = file.conformTo(shapeOf(schema));
  if (slips.length > 0) return { findings: slips, system };
  const data = file.data as FileData;
  const { value, problems } = attempt(() => reader(data));
  const findings = problems.map((each) => file.locate(each)).sort((a, b) => a.line - b.line);
  return { findings, system, data, value: value as Values[K] | undefined };
}

/** Reads the YAML of a force, a scenario or a table, from anyone. */
export function openFile<K extends Kind>(text: string, kind: K): Promise<Opened<K>> {
  return readAs(new YamlFile(text), kind);
}

type OpenedAny = { [K in Kind]: Opened<K> & { readonly kind: K } }[Kind];

/** The same, for a file that may be any of them. */
export async function openEither(text: string): Promise<OpenedAny> {
  const file = new YamlFile(text);
  const kind = kindIn(file) ?? 'scenario';
  return { ...(await readAs(file, kind)), kind } as OpenedAny;
}

/** For the YAML of one that ships, which needs no checking. */
export function parseTrusted(text: string): FileData {
  return parse(text);
}

export function findingText(finding: Finding): string {
  return `Line ${finding.line}: ${problemText(finding)}`;
}

import { count } from '@sandtable/engine';
import { formatInches } from '@sandtable/geometry';
import type { LibraryItem, LibraryUsage, Me } from '@sandtable/protocol';
import { attempt, fileOf, loadSystem, meterText, openFile, systemIds } from '@sandtable/systems/files';
import { type Inspected, inspectAll } from '../../library/inspect.ts';
import type { Kind, Saved, Stored } from '../../library/items.ts';
import { displayName, nameIn } from '../../library/names.ts';
import { withPictures } from '../../library/saving/remote.ts';
import { exportDamaged, exportForce, exportTable, exportText } from '../../library/transfer.ts';
import { isFromNewerVersion, withoutPictures } from '../../library/validate.ts';
import { getLibraryUsage } from '../../transport/library.ts';
import { listLibrary } from '../../transport/list-library.ts';
import { getMe } from '../../transport/me.ts';
import { inMatchingScenario, type TableInScenario } from '../table-editor/table-in-scenario.ts';

/** A library item, as the workshop lists it. */
export interface Entry {
  readonly kind: Kind;
  readonly stored: Stored;
  readonly system?: string;
  readonly name: string;
  readonly facts: readonly string[];
  readonly isFaulty?: boolean;
  readonly isDamaged?: boolean;
  /** The page that edits it or, for a table, what the editor opens it with. */
  readonly path?: string;
  /** A Story Phase waits for it. */
  readonly hasPhase?: boolean;
  /** The page that tells a force's story. */
  readonly rosterPath?: string | undefined;
  readonly inScenario?: TableInScenario | undefined;
  readonly export?: (() => Promise<void>) | undefined;
}

type Details = Omit<Entry, 'kind' | 'stored'>;

export interface Listing {
  readonly entries: readonly Entry[];
  /** The latest to be deleted comes first. */
  readonly bin: readonly Binned[];
  /** Both are null until this browser has a player. */
  readonly me: Me | null;
  readonly usage: LibraryUsage | null;
}

export interface Binned extends LibraryItem {
  readonly name: string;
}

async function forceDetails({ key, draft, system: id }: Saved<'force'>): Promise<Details> {
  const system = await loadSystem(id);
  const format = system.formats.force;
  const games = system.stories?.gamesOf(draft).length;
  return {
    system: id,
    name: displayName(draft),
    facts: [...format.meters(draft).slice(0, 1).map(meterText), ...(games ? [count(games, 'game')] : [])],
    isFaulty: attempt(() => system.readForce(fileOf(withoutPictures(draft), format))).problems.length > 0,
    hasPhase: !!games && !!(await system.stories?.loadCampaign())?.stepOf(draft),
    path: `/force/${key}`,
    rosterPath: system.stories && `/roster/${key}`,
    export: async () => exportForce(await withPictures(draft), system),
  };
}

async function scenarioDetails({ key, text }: Saved<'scenario'>): Promise<Details> {
  const { system, data, findings } = await openFile(text, 'scenario');
  const name = typeof data?.name === 'string' && data.name ? data.name : 'An unfinished scenario';
  return {
    name,
    facts: system ? [system.name] : [],
    isFaulty: findings.length > 0,
    path: `/scenario/${key}`,
    export: async () => exportText(name, text),
  };
}

async function tableDetails(table: Saved<'table'>): Promise<Details> {
  const inScenario = await inMatchingScenario(table);
  const { name } = await loadSystem(table.system);
  return {
    name: table.file.name || 'No name',
    facts: [name, `${formatInches(table.width)} × ${formatInches(table.depth)}`],
    isFaulty: inScenario?.table.problem !== undefined,
    inScenario,
    export: async () => exportTable(await withPictures(table)),
  };
}

function damagedDetails(kind: Kind, stored: Stored): Details {
  const { system } = Object(stored.contents);
  const noun = kind.replace('-', ' ');
  const why = isFromNewerVersion(stored.contents) ? 'from a newer Sandtable' : 'damaged';
  const isReadable = stored.contents !== undefined;
  return {
    name: nameIn(stored.contents),
    facts: [
      `This ${systemIds.includes(system) ? `${system} ` : ''}${noun} is ${why}`,
      ...(isReadable ? [] : ['The browser can read none of it']),
    ],
    isDamaged: true,
    export: isReadable ? (): Promise<void> => exportDamaged(kind, stored) : undefined,
  };
}

async function entriesOf<K extends Kind>(
  kind: K,
  detailsOf: (saved: Saved<K>, stored: Stored) => Promise<Details | undefined>,
): Promise<Entry[]> {
  async function entryOf({ saved, ...stored }: Inspected<K>): Promise<Entry[]> {
    const details = saved ? await detailsOf(saved, stored) : damagedDetails(kind, stored);
    return details ? [{ kind, stored, ...details }] : [];
  }
  return (await Promise.all((await inspectAll(kind)).map(entryOf))).flat();
}

async function listBin(): Promise<Binned[]> {
  const items = await listLibrary({ deleted: 'true' });
  return items
    .map((item) => ({ ...item, name: nameIn(item.contents) }))
    .sort((a, b) => Number(b.deletedAt) - Number(a.deletedAt));
}

/** The table editor offers an unsaved table, so it is listed only if something is wrong with it. */
async function unsavedDetails(
  table: Saved<'unsaved-table'>,
  { problem }: Stored,
): Promise<Details | undefined> {
  if (!problem) return undefined;
  const name = nameIn(table);
  return { name, facts: ['An unsaved table'], export: async () => exportTable(await withPictures(table)) };
}

export async function listEntries(): Promise<Listing> {
  const [me, bin, ...lists] = await Promise.all([
    getMe(),
    listBin(),
    entriesOf('force', forceDetails),
    entriesOf('scenario', scenarioDetails),
    entriesOf('table', tableDetails),
    entriesOf('unsaved-table', unsavedDetails),
  ]);
  return { entries: lists.flat(), bin, me, usage: me && (await getLibraryUsage()) };
}

import { loadSystems, type OpenSystem } from '@sandtable/systems/files';
import { Upload } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Fetched } from '../../components/Fetched.tsx';
import { Page, Problem } from '../../components/Page.tsx';
import { useDeparture } from '../../components/useDeparture.ts';
import { addSaved, findStored, putStored, removeSaved } from '../../library/library.ts';
import { readyMadeForces } from '../../library/ready-made.ts';
import { catchUpOnStories } from '../../library/stories.ts';
import { type Imported, importFile, type Kept } from '../../library/transfer.ts';
import { useLibrary } from '../../library/useLibrary.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { SavedTableEditor } from '../table-editor/SavedTableEditor.tsx';
import { type Entry, type Listing, listEntries } from './entries.ts';
import { ImportReport } from './ImportReport.tsx';
import { LibrarySection } from './LibrarySection.tsx';
import { Removed } from './Removed.tsx';
import { scenarioStarts } from './scenario/starts.ts';
import './WorkshopPage.css';

const WITHOUT_STORAGE =
  'What you have saved may be missing here, and new work may not be kept. You can still play with what is ready-made.';

function Workshop({ systems, first }: { systems: readonly OpenSystem[]; first: Listing }): VNode {
  const { value: listing, reload } = useLibrary(['force', 'scenario', 'table'], listEntries, first);
  const [report, setReport] = useState<{ file: string; outcome: Imported }>();
  const [doomed, setDoomed] = useState<Entry>();
  const [removed, setRemoved] = useState<readonly Entry[]>([]);
  const [failure, setFailure] = useState<string>();
  const [editedKey, edit] = useState<IDBValidKey>();
  const { error, depart } = useDeparture();

  async function bringIn(file: File): Promise<void> {
    const outcome = await importFile(file).catch(({ message }: Error) => ({ problems: [message] }));
    setReport({ file: file.name, outcome });
    reload();
  }

  function mend(keep: () => Promise<Kept>): void {
    depart(async () => {
      const { key, path } = await keep();
      setReport(undefined);
      edit(key);
      reload();
      return path;
    });
  }

  function settle(work: Promise<void>, what: string): void {
    setFailure(undefined);
    work.then(reload, ({ message }: Error) => setFailure(`${what} ${message}`));
  }

  async function remove(entry: Entry): Promise<void> {
    // Another tab may have changed it since it was listed.
    const { key } = entry.stored;
    const stored = (await findStored(entry.kind, key)) ?? entry.stored;
    await removeSaved(entry.kind, key);
    if (stored.value !== undefined) setRemoved((all) => [...all, { ...entry, stored }]);
  }

  async function putBack(entry: Entry): Promise<void> {
    await putStored(entry.kind, entry.stored);
    setRemoved((all) => all.filter((each) => each !== entry));
  }

  const writeScenario = (text: string): void =>
    depart(async () => `/scenario/${(await addSaved('scenario', { text })).key}`);
  const damaged = listing.entries.filter(({ isDamaged }) => isDamaged);
  const entries = listing.entries.filter(({ isDamaged }) => !isDamaged);
  const tables = entries.filter(({ kind }) => kind === 'table');
  const edited = tables.find(({ stored }) => stored.key === editedKey)?.setting;
  const actions = { onEdit: ({ stored }: Entry) => edit(stored.key), onDelete: setDoomed };

  return (
    <Page title="Workshop" class="workshop">
      <header>
        <div>
          <h1>Workshop</h1>
          <p class="lede">
            Your own forces, tables and scenarios. They are kept in this browser only, so export any that you
            would hate to lose.
          </p>
        </div>
        <FileButton class="button large" onFile={bringIn}>
          <Icon of={Upload} /> Import a file
        </FileButton>
      </header>
      {report && <ImportReport {...report} onMend={mend} />}
      <Problem text={listing.problem && `${listing.problem} ${WITHOUT_STORAGE}`} />
      <Problem text={error ? `Nothing was added. ${error.message}` : failure} />
      {removed.length > 0 && (
        <div class="sheet" role="status">
          <Removed
            items={removed}
            onPutBack={(entry) => settle(putBack(entry), `“${entry.name}” was not put back.`)}
          />
        </div>
      )}
      {damaged.length > 0 && (
        <LibrarySection
          title="Damaged"
          text="These are in this browser’s storage, but cannot be opened. Export gives all that is left of one"
          entries={damaged}
          {...actions}
        />
      )}
      {systems.map((system) => (
        <LibrarySection
          key={system.id}
          title={`${system.name} forces`}
          text={`For ${system.scenarios.map(({ name }) => name).join(' and ')}`}
          entries={entries.filter((entry) => entry.kind === 'force' && entry.system === system.id)}
          starts={readyMadeForces(system).map(({ name, draft }) => ({
            name,
            begin: () =>
              depart(async () => `/force/${(await addSaved('force', { system: system.id, draft })).key}`),
          }))}
          {...actions}
        />
      ))}
      <LibrarySection
        title="Scenarios"
        text="Change the map, the tokens and the rules, test it with bots, and play it"
        entries={entries.filter(({ kind }) => kind === 'scenario')}
        starts={scenarioStarts(systems).map(({ name, text }) => ({ name, begin: () => writeScenario(text) }))}
        {...actions}
      />
      {tables.length > 0 && (
        <LibrarySection
          title="Tables"
          text="Pick one, or make another, as you set a game up"
          entries={tables}
          {...actions}
        />
      )}
      {edited && (
        <SavedTableEditor
          setting={edited}
          onClose={() => {
            edit(undefined);
            reload();
          }}
        />
      )}
      {doomed && (
        <Confirm
          title="Delete"
          text={`“${doomed.name}” will be gone from this browser. Games that use it keep their own copy.`}
          no="Keep it"
          onYes={() => settle(remove(doomed), `“${doomed.name}” was not deleted.`)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Page>
  );
}

async function openWorkshop(): Promise<VNode> {
  const [systems] = await Promise.all([loadSystems(), catchUpOnStories()]);
  return <Workshop systems={systems} first={await listEntries()} />;
}

export function WorkshopPage(): VNode {
  return <Fetched page={openWorkshop} />;
}

import { LIBRARY_LIMITS, type LibraryUsage, WORK_KINDS } from '@sandtable/protocol';
import { loadSystems, type OpenSystem, sizeText } from '@sandtable/systems/files';
import { ClipboardPaste, Tent, Upload } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../../browser/address.ts';
import { Failure } from '../../components/Failure.tsx';
import { ErrorMessage, Page } from '../../components/Page.tsx';
import { RecoveryPrompt } from '../../components/RecoveryPrompt.tsx';
import { useNavigatingRequest } from '../../components/useNavigatingRequest.ts';
import { addSaved, removeSaved, restoreSaved } from '../../library/library.ts';
import { takeUpOldStories } from '../../library/old-stories.ts';
import { readyMadeForces, readyMadeTables } from '../../library/ready-made.ts';
import { type Imported, importFile, type SavedLocation, saveTable } from '../../library/transfer.ts';
import { useLibrary } from '../../library/useLibrary.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { ListImport } from '../setup/import/ListImport.tsx';
import { SavedTableEditor } from '../table-editor/SavedTableEditor.tsx';
import { Bin } from './Bin.tsx';
import { type Entry, type Listing, listEntries } from './entries.ts';
import { ImportReport } from './ImportReport.tsx';
import { LibrarySection } from './LibrarySection.tsx';
import { Removed } from './Removed.tsx';
import { TemplateChooser } from './scenario/TemplateChooser.tsx';
import { EXAMPLES } from './scenario/templates.ts';
import { ShareDialog } from './share/ShareDialog.tsx';
import './WorkshopPage.css';

function usageText({ items, bytes }: LibraryUsage): string {
  const megabytes = (bytes / 1024 / 1024).toFixed(1);
  return `${items} of ${LIBRARY_LIMITS.items} items, and ${megabytes} of ${sizeText(LIBRARY_LIMITS.bytes)}`;
}

/** Only what the server has of a force, a table or a scenario goes to the bin. */
function isRestorable({ kind, stored }: Entry): boolean {
  return stored.version !== null && WORK_KINDS.includes(kind);
}

function deletionText(entry: Entry): string {
  if (!isRestorable(entry)) return `“${entry.name}” cannot be restored after this.`;
  const unsaved = entry.stored.problem ? ', without its unsaved changes' : '';
  const shared = entry.stored.share ? ' Its shared link will end for good.' : '';
  return `“${entry.name}” will be in the bin for ${LIBRARY_LIMITS.binDays} days${unsaved}.${shared} Games that use it keep their own copy.`;
}

function scenariosText({ scenarios }: OpenSystem): string {
  const names = scenarios.map(({ name }) => name);
  const others = `${names.length - 2} other scenarios`;
  return names.length > 3 ? `${names[0]}, ${names[1]} and ${others}` : names.join(' and ');
}

function Workshop({ systems, first }: { systems: readonly OpenSystem[]; first: Listing }): VNode {
  const { value: listing, error, reload } = useLibrary(['force', 'scenario', 'table'], listEntries, first);
  const [report, setReport] = useState<{ file: string; outcome: Imported }>();
  const [toDelete, setToDelete] = useState<Entry>();
  const [removed, setRemoved] = useState<readonly Entry[]>([]);
  const [failure, setFailure] = useState<string>();
  const [editedKey, edit] = useState<string>();
  const [toShare, setToShare] = useState<Entry>();
  const { submit } = useNavigatingRequest();

  /** `add` stores something new, and gives the path of its editor, if that is a page. */
  function addAndOpen(add: () => Promise<string | undefined>): void {
    setFailure(undefined);
    submit(() => add().catch(({ message }: Error) => void setFailure(`Nothing was added. ${message}`)));
  }

  async function importAndReport(file: File): Promise<void> {
    setFailure(undefined);
    const outcome = await importFile(file).catch(({ message }: Error) => ({ problems: [message] }));
    setReport({ file: file.name, outcome });
    reload();
  }

  function reportList(outcome: SavedLocation & { name: string }): void {
    setReport({ file: outcome.name, outcome });
    reload();
  }

  function addAndEdit(save: () => Promise<SavedLocation>): void {
    addAndOpen(async () => {
      const { key, path } = await save();
      setReport(undefined);
      edit(key);
      reload();
      return path;
    });
  }

  function reloadOrReport(work: Promise<unknown>, what: string): void {
    setFailure(undefined);
    work.then(reload, ({ message }: Error) => setFailure(`${what} ${message}`));
  }

  async function remove(entry: Entry): Promise<void> {
    await removeSaved(entry.kind, entry.stored);
    if (isRestorable(entry))
      setRemoved((all) => [...all.filter(({ stored }) => stored.key !== entry.stored.key), entry]);
  }

  const isInBin = ({ kind, stored }: Entry): boolean =>
    listing.bin.some((item) => item.kind === kind && item.key === stored.key);
  const writeScenario = (text: string): void =>
    addAndOpen(async () => `/scenario/${(await addSaved('scenario', { text })).key}`);
  const damaged = listing.entries.filter(({ isDamaged }) => isDamaged);
  const entries = listing.entries.filter(({ isDamaged }) => !isDamaged);
  const tables = entries.filter(({ kind }) => kind === 'table' || kind === 'unsaved-table');
  const edited = tables.find(({ stored }) => stored.key === editedKey)?.inScenario;
  const actions = {
    onEdit: ({ stored }: Entry) => edit(stored.key),
    onShare: setToShare,
    onExport: (entry: Entry) =>
      entry
        .export?.()
        .catch(({ message }: Error) => setFailure(`“${entry.name}” was not exported. ${message}`)),
    onDelete: setToDelete,
  };

  return (
    <Page title="Workshop" class="workshop">
      <header class="page-heading">
        <div>
          <h1>Workshop</h1>
          <p class="lede">
            Your own forces, tables and scenarios. The server keeps them, privately, for all your devices.
            Drop an army list here to import it.
          </p>
        </div>
        <ListImport onOwnFile={importAndReport} onSaved={reportList}>
          {(begin) => (
            <>
              <FileButton class="button large" onFile={begin}>
                <Icon of={Upload} /> Import a file
              </FileButton>
              <Button look="large" icon={ClipboardPaste} label="Paste a list" onClick={() => begin()} />
              <a class="button large" href={pageUrl('/events/solo')}>
                <Icon of={Tent} /> Play a campaign alone
              </a>
            </>
          )}
        </ListImport>
      </header>
      <RecoveryPrompt me={listing.me} />
      {report && <ImportReport {...report} onRepair={addAndEdit} />}
      <Failure error={error} />
      <ErrorMessage text={failure} />
      {removed.some(isInBin) && (
        <div class="sheet" role="status">
          <Removed
            items={removed.filter(isInBin)}
            onPutBack={(entry) =>
              reloadOrReport(restoreSaved(entry.kind, entry.stored.key), `“${entry.name}” was not put back.`)
            }
          />
        </div>
      )}
      {damaged.length > 0 && (
        <LibrarySection
          title="Damaged"
          text="These are in your library, but cannot be opened. Export gives all that is left of one"
          entries={damaged}
          {...actions}
        />
      )}
      {systems.map((system) => (
        <LibrarySection
          key={system.id}
          title={`${system.name} forces`}
          text={
            system.rules.edit
              ? 'For any other game: bases of any size, with your own stats'
              : `For ${scenariosText(system)}`
          }
          entries={entries.filter((entry) => entry.kind === 'force' && entry.system === system.id)}
          templates={readyMadeForces(system).map(({ name, draft }) => ({
            name,
            create: () =>
              addAndOpen(async () => `/force/${(await addSaved('force', { system: system.id, draft })).key}`),
          }))}
          {...actions}
        />
      ))}
      <LibrarySection
        title="Scenarios"
        text="Draw its map, write its rules, test it with bots, and share it by a link"
        entries={entries.filter(({ kind }) => kind === 'scenario')}
        templates={EXAMPLES.map(({ name, text }) => ({ name, create: () => writeScenario(text) }))}
        otherTemplates={<TemplateChooser systems={systems} onChoose={writeScenario} />}
        {...actions}
      />
      <LibrarySection
        title="Tables"
        text="Pick one, or make another, as you set a game up. One that you start here is for the open table"
        entries={tables}
        templates={systems
          .filter(({ rules }) => rules.edit)
          .flatMap(readyMadeTables)
          .map(({ name, ...table }) => ({ name, create: () => addAndEdit(() => saveTable(table)) }))}
        {...actions}
      />
      <Bin items={listing.bin} onWork={reloadOrReport} />
      {listing.usage && <footer class="muted">Your library has {usageText(listing.usage)}.</footer>}
      {toShare && (
        <ShareDialog
          item={{ kind: toShare.kind, key: toShare.stored.key }}
          hasProblems={toShare.isFaulty}
          onClose={() => setToShare(undefined)}
        />
      )}
      {edited && (
        <SavedTableEditor
          inScenario={edited}
          onClose={() => {
            edit(undefined);
            reload();
          }}
        />
      )}
      {toDelete && (
        <Confirm
          title="Delete"
          text={deletionText(toDelete)}
          no="Keep it"
          onYes={() => reloadOrReport(remove(toDelete), `“${toDelete.name}” was not deleted.`)}
          onClose={() => setToDelete(undefined)}
        />
      )}
    </Page>
  );
}

export async function loadWorkshopPage(): Promise<VNode> {
  const [systems] = await Promise.all([loadSystems(), takeUpOldStories()]);
  return <Workshop systems={systems} first={await listEntries()} />;
}

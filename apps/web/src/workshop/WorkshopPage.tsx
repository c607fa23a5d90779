import { loadSystems, type OpenSystem } from '@sandtable/systems/files';
import { Upload } from 'lucide';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { pageUrl } from '../net/address.ts';
import { Fetched } from '../pages/parts/Fetched.tsx';
import { Page, Problem } from '../pages/parts/Page.tsx';
import { useDeparture } from '../pages/parts/useDeparture.ts';
import { useShelf } from '../shelf/options.ts';
import { addSaved, removeSaved } from '../shelf/shelf.ts';
import { catchUpOnStories } from '../shelf/stories.ts';
import { Confirm } from '../ui/Confirm.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Icon } from '../ui/Icon.tsx';
import { type Entry, listEntries } from './entries.ts';
import { readyMadeForces } from './force/ready-made.ts';
import { Shelf } from './Shelf.tsx';
import { scenarioStarts } from './scenario/starts.ts';
import { type Imported, importFile } from './transfer.ts';
import './WorkshopPage.css';

function ImportReport({
  file,
  outcome,
  onMend,
}: {
  file: string;
  outcome: Imported;
  onMend(keep: () => Promise<string>): void;
}): VNode {
  if (!outcome.problems) {
    return (
      <p class="sheet" role="status">
        <span>
          Imported{' '}
          <a href={pageUrl(outcome.path)}>
            <bdi>{outcome.name}</bdi>
          </a>
          .
        </span>
      </p>
    );
  }
  const { problems, keepAnyway } = outcome;
  return (
    <div class="sheet" role="alert">
      <b>
        <bdi>{file}</bdi> was not imported, and nothing has changed.
      </b>
      <ul class="problem">
        {problems.map((text, index) => (
          <li key={index}>{text}</li>
        ))}
      </ul>
      {keepAnyway && (
        <p>
          <button type="button" class="button" onClick={() => onMend(keepAnyway)}>
            Mend it in the editor
          </button>
        </p>
      )}
    </div>
  );
}

function Workshop({ systems, first }: { systems: readonly OpenSystem[]; first: Entry[] }): VNode {
  const [entries, reload] = useShelf(() => listEntries(systems), first);
  const [report, setReport] = useState<{ file: string; outcome: Imported }>();
  const [doomed, setDoomed] = useState<Entry>();
  const [undeleted, setUndeleted] = useState<string>();
  const { error, depart } = useDeparture();

  async function bringIn(file: File): Promise<void> {
    const outcome = await importFile(file).catch(({ message }: Error) => ({ problems: [message] }));
    setReport({ file: file.name, outcome });
    reload();
  }

  function remove({ kind, key, name }: Entry): void {
    setUndeleted(undefined);
    removeSaved(kind, key).then(reload, () => setUndeleted(`This browser could not delete “${name}”.`));
  }

  const writeScenario = (text: string): void =>
    depart(async () => `/scenario/${(await addSaved('scenario', { text })).key}`);
  const tables = entries.filter(({ kind }) => kind === 'table');

  return (
    <Page title="Workshop" class="workshop">
      <header>
        <div>
          <h1>Workshop</h1>
          <p class="lede">
            Your own forces and scenarios. They are kept in this browser only, so export any that you would
            hate to lose.
          </p>
        </div>
        <FileButton class="button large" onFile={bringIn}>
          <Icon of={Upload} /> Import a file
        </FileButton>
      </header>
      {report && <ImportReport {...report} onMend={depart} />}
      <Problem text={error?.message ?? undeleted} />
      {systems.map((system) => (
        <Shelf
          key={system.id}
          title={`${system.name} forces`}
          text={`For ${system.scenarios.map(({ name }) => name).join(' and ')}`}
          entries={entries.filter((entry) => entry.kind === 'force' && entry.system === system.id)}
          starts={readyMadeForces(system).map(({ name, draft }) => ({
            name,
            begin: () =>
              depart(async () => `/force/${(await addSaved('force', { system: system.id, draft })).key}`),
          }))}
          onDelete={setDoomed}
        />
      ))}
      <Shelf
        title="Scenarios"
        text="Change the map, the tokens and the rules, test it with bots, and play it"
        entries={entries.filter(({ kind }) => kind === 'scenario')}
        starts={scenarioStarts(systems).map(({ name, text }) => ({ name, begin: () => writeScenario(text) }))}
        onDelete={setDoomed}
      />
      {tables.length > 0 && (
        <Shelf
          title="Tables"
          text="Pick or edit one as you set a game up"
          entries={tables}
          starts={[]}
          onDelete={setDoomed}
        />
      )}
      {doomed && (
        <Confirm
          title="Delete"
          text={`“${doomed.name}” will be gone from this browser. Games that use it keep their own copy.`}
          no="Keep it"
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Page>
  );
}

async function openWorkshop(): Promise<VNode> {
  const [systems] = await Promise.all([loadSystems(), catchUpOnStories()]);
  return <Workshop systems={systems} first={await listEntries(systems)} />;
}

export function WorkshopPage(): VNode {
  return <Fetched page={openWorkshop} />;
}

import { detailOf } from '@sandtable/protocol';
import { attempt, fileOf, loadSystem, type SavedTable } from '@sandtable/systems/files';
import type { ComponentChildren, VNode } from 'preact';
import { ForceSheet } from '../../../components/ForceSheet.tsx';
import { MessagePage } from '../../../components/MessagePage.tsx';
import { Page } from '../../../components/Page.tsx';
import { ScenarioMap } from '../../../components/ScenarioMap.tsx';
import { withArt } from '../../../components/scenario-bundle.ts';
import type { Contents } from '../../../library/items.ts';
import { displayName } from '../../../library/names.ts';
import { saveForce, saveTable } from '../../../library/transfer.ts';
import { isIntact } from '../../../library/validate.ts';
import { hasStatus } from '../../../transport/call.ts';
import { getShared } from '../../../transport/library.ts';
import { inMatchingScenario } from '../../table-editor/table-in-scenario.ts';
import { SaveCopy } from './SaveCopy.tsx';
import { sharedScenarioPage } from './SharedScenario.tsx';
import './SharedItemPage.css';

interface Props {
  readonly what: string;
  readonly name: string;
  readonly children: ComponentChildren;
  save(): Promise<string>;
}

function SharedItem({ what, name, save, children }: Props): VNode {
  return (
    <Page title={name} class="shared-item">
      <header class="page-heading">
        <div>
          <p class="small-print">A player’s own {what}</p>
          <h1>
            <bdi>{name}</bdi>
          </h1>
        </div>
        <SaveCopy look="large primary" save={save} />
      </header>
      <section class="sheet" aria-label={name}>
        {children || <p class="muted">It cannot be shown here. Save a copy to see it in your Workshop.</p>}
      </section>
    </Page>
  );
}

async function forcePage({ system: id, draft }: Contents['force']): Promise<VNode> {
  const system = await loadSystem(id);
  const file = fileOf(draft, system.formats.force);
  const { value: force, problems } = attempt(() => system.readForce(file));
  const [scenario] = system.scenarios;
  const bundle = scenario && problems.length === 0 && (await withArt(detailOf(system, scenario)));
  return (
    <SharedItem
      what={`${system.name} ${system.formats.force.noun}`}
      name={displayName(draft)}
      save={async () => `/force/${(await saveForce(system, file)).key}`}
    >
      {bundle && force && <ForceSheet bundle={bundle} force={{ ...force, custom: true }} hasPictures />}
    </SharedItem>
  );
}

async function tablePage(table: SavedTable): Promise<VNode> {
  const laid = await inMatchingScenario({ ...table, key: '' });
  const bundle = laid && (await withArt(detailOf(laid.system, laid.scenario)));
  return (
    <SharedItem
      what="table"
      name={table.file.name || 'No name'}
      save={() => saveTable(table).then(() => '/workshop')}
    >
      {laid && bundle && (
        <ScenarioMap bundle={bundle} layout={laid.table.layout} mat={laid.table.layout.mat} />
      )}
    </SharedItem>
  );
}

/** The page that the link to a shared item opens. It stores nothing until it is asked to. */
export async function loadSharedItemPage(share: string): Promise<VNode> {
  const title = 'This link cannot be opened';
  try {
    const { kind, contents } = await getShared(share);
    if (!(await isIntact(kind, contents)))
      return <MessagePage title={title} text={`Its ${kind} is damaged.`} />;
    if (kind === 'scenario') return await sharedScenarioPage((contents as Contents['scenario']).text);
    return await (kind === 'force'
      ? forcePage(contents as Contents['force'])
      : tablePage(contents as SavedTable));
  } catch (error) {
    if (hasStatus(error, 404)) return <MessagePage title={title} text={(error as Error).message} />;
    throw error;
  }
}

import type { Chapter } from '@sandtable/engine';
import { detailOf } from '@sandtable/protocol';
import { type Finding, findingText, openFile } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { MessagePage } from '../../../components/MessagePage.tsx';
import { Page } from '../../../components/Page.tsx';
import { type ScenarioBundle, withArt } from '../../../components/scenario-bundle.ts';
import { fragmentUrl } from '../../../components/useFragment.ts';
import { saveScenarioOnce } from '../../../library/transfer.ts';
import { Rule } from '../../rules/Rule.tsx';
import { useTarget } from '../../rules/useTarget.ts';
import { PlayButtons } from '../../setup/PlayButtons.tsx';
import { LiveMap } from '../scenario/LiveMap.tsx';
import { SaveCopy } from './SaveCopy.tsx';
import './SharedScenario.css';

function Unplayable({ text, finding }: { text: string; finding: Finding | undefined }): VNode {
  const reason = finding ? findingText(finding) : '';
  return (
    <MessagePage title="This scenario needs mending" text={`It cannot be played as it was sent. ${reason}`}>
      <SaveCopy save={() => saveScenarioOnce(text)} look="large primary" />
    </MessagePage>
  );
}

interface Props {
  readonly text: string;
  readonly bundle: ScenarioBundle;
  readonly chapter: Chapter | undefined;
}

function SharedScenario({ text, bundle, chapter }: Props): VNode {
  const { name, summary, minutes } = bundle.scenario;
  const target = useTarget();
  return (
    <Page title={name} class="shared-scenario">
      <header>
        <p class="small-print">
          A player’s own scenario · {bundle.system.name} · About {minutes} minutes
        </p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <p class="lede" dir="auto">
          {summary}
        </p>
      </header>
      <section class="sheet" aria-label="Map">
        <LiveMap bundle={bundle} />
        <PlayButtons bundle={bundle} />
        <SaveCopy save={() => saveScenarioOnce(text)} />
        <p class="muted">You can play it without saving it. Saving adds a copy that you can edit.</p>
      </section>
      <section class="sheet" aria-label="Rules">
        <h2>Its rules</h2>
        {bundle.system.hasBots && (
          <p class="muted">These come before the {bundle.system.name} rules, which a game links to.</p>
        )}
        <div>
          {chapter?.entries.map((entry) => (
            <Rule
              key={entry.id}
              entry={entry}
              icon={undefined}
              link={fragmentUrl(entry.id)}
              targeted={entry.id === target}
            />
          ))}
        </div>
      </section>
    </Page>
  );
}

export async function sharedScenarioPage(text: string): Promise<VNode> {
  const { findings, system, data, value } = await openFile(text, 'scenario');
  if (!system || !data || !value || findings.length > 0)
    return <Unplayable text={text} finding={findings[0]} />;
  const bundle = { ...(await withArt(detailOf(system, { ...value, custom: true }))), file: data };
  return <SharedScenario text={text} bundle={bundle} chapter={system.rulebook(value)[0]} />;
}

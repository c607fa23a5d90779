import type { Chapter } from '@sandtable/engine';
import { detailOf } from '@sandtable/protocol';
import { type Finding, findingText, openFile } from '@sandtable/systems/files';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MessagePage } from '../../../../components/MessagePage.tsx';
import { Page } from '../../../../components/Page.tsx';
import { type ScenarioBundle, withArt } from '../../../../components/scenario-bundle.ts';
import { saveScenarioOnce } from '../../../../library/transfer.ts';
import { useWindowEvent } from '../../../../ui/useWindowEvent.ts';
import { Rule } from '../../../rules/Rule.tsx';
import { PlayButtons } from '../../../setup/PlayButtons.tsx';
import { SaveCopy } from '../../share/SaveCopy.tsx';
import { LiveMap } from '../LiveMap.tsx';
import { unpackScenario } from './link.ts';
import './SharedPage.css';

/** The fragment may hold the scenario, so a link to one of its rules adds the rule's id after a slash. */
function addressed(): { fragment: string; rule: string | undefined } {
  const [fragment = '', rule] = location.hash.slice(1).split('/');
  return { fragment, rule };
}

/** Pasting another link over this page changes only the fragment, so the browser would not reload. */
function ReloadingForAnother({
  fragment,
  children,
}: {
  fragment: string;
  children: ComponentChildren;
}): VNode {
  useWindowEvent('hashchange', () => addressed().fragment === fragment || location.reload());
  return <>{children}</>;
}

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
  const [{ fragment, rule }, setAddressed] = useState(addressed);
  useWindowEvent('hashchange', () => setAddressed(addressed()));
  useEffect(() => {
    if (rule) document.getElementById(rule)?.scrollIntoView();
  }, [rule]);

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
              link={`${location.pathname}#${fragment}/${entry.id}`}
              targeted={entry.id === rule}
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

/** The page of a link that holds its scenario. It stores nothing until it is asked to. */
export async function loadSharedPage(): Promise<VNode> {
  const { fragment } = addressed();
  const link = unpackScenario(fragment);
  const page =
    'fault' in link ? (
      <MessagePage title="This link cannot be opened" text={link.fault} />
    ) : (
      await sharedScenarioPage(link.text)
    );
  return <ReloadingForAnother fragment={fragment}>{page}</ReloadingForAnother>;
}

import { findingText } from '@sandtable/systems/files';
import { Download, Link } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { Failure } from '../../../components/Failure.tsx';
import { ErrorMessage, Page } from '../../../components/Page.tsx';
import type { OpenItem } from '../../../library/saving/open-item.ts';
import { exportText } from '../../../library/transfer.ts';
import { Button } from '../../../ui/Button.tsx';
import { openSaved } from '../open-saved.tsx';
import { SavedMark } from '../SavedMark.tsx';
import { ShareDialog } from '../share/ShareDialog.tsx';
import { useSaved } from '../useSaved.ts';
import { CodeEditor } from './code-editor.ts';
import { Preview, type View, viewsFor } from './Preview.tsx';
import { useParsedScenario } from './useParsedScenario.ts';
import './ScenarioPage.css';

function ScenarioEditor({ item }: { item: OpenItem }): VNode {
  const { key, contents: saved, isSaved, problem, change } = useSaved('scenario', item);
  const parsed = useParsedScenario(saved.text);
  const [view, setView] = useState<View>('Map');
  const [isSharing, setSharing] = useState(false);
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const name = parsed.bundle?.scenario.name ?? 'Your scenario';

  useLayoutEffect(() => {
    if (host.current)
      editor.current = new CodeEditor(host.current, saved.text, (text) => change(() => ({ text })));
    return () => editor.current?.destroy();
  }, []);
  useLayoutEffect(() => editor.current?.show(saved.text), [saved.text]);
  useEffect(() => editor.current?.mark(parsed.findings), [parsed]);

  return (
    <Page title={name} class="scenario-editor">
      <header class="page-heading">
        <h1>
          <bdi>{name}</bdi>
        </h1>
        <div class="button-row">
          <Button icon={Link} label="Share" onClick={() => setSharing(true)} />
          <Button icon={Download} label="Export" onClick={() => exportText(name, saved.text)} />
          <a class="button" href={pageUrl('/workshop')}>
            Workshop
          </a>
        </div>
      </header>
      <section class="sheet scenario-text">
        <div ref={host} />
        <div role="status" aria-label="Problems">
          {parsed.text !== undefined && parsed.findings.length === 0 && !problem && !parsed.error && (
            <p>
              <SavedMark isSaved={isSaved} />
            </p>
          )}
          {parsed.findings.map((finding, index) => (
            <button
              key={index}
              type="button"
              class="bare-button problem"
              onClick={() => editor.current?.goTo(finding)}
            >
              {findingText(finding)}
            </button>
          ))}
          <ErrorMessage text={problem} />
          <Failure error={parsed.error} />
        </div>
      </section>
      <section class="sheet scenario-preview" aria-busy={parsed.text !== saved.text}>
        <div class="button-row">
          {viewsFor(parsed).map((each) => (
            <Button
              key={each}
              look={each === 'Play this' && each !== view ? 'primary' : 'quiet'}
              label={each}
              aria-pressed={each === view}
              onClick={() => setView(each)}
            />
          ))}
        </div>
        {parsed.text !== undefined && editor.current && (
          <Preview view={view} text={saved.text} editor={editor.current} parsed={parsed} />
        )}
      </section>
      {isSharing && (
        <ShareDialog
          item={{ kind: 'scenario', key }}
          hasProblems={parsed.findings.length > 0}
          onClose={() => setSharing(false)}
        />
      )}
    </Page>
  );
}

export function loadScenarioPage(key: string): Promise<VNode> {
  return openSaved('scenario', key, (item) => <ScenarioEditor item={item} />);
}

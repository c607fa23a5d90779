import type { Answer } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { pageUrl } from '../../../browser/address.ts';
import { Loading } from '../../../components/MessagePage.tsx';
import { Page } from '../../../components/Page.tsx';
import { Purse } from '../../../components/story/Purse.tsx';
import { StepPanel } from '../../../components/story/StepPanel.tsx';
import { Trail } from '../../../components/story/Trail.tsx';
import { announceChange, watchLibrary } from '../../../library/changes.ts';
import { hasStatus } from '../../../transport/call.ts';
import { answerPhase, getPhase, type Phase } from '../../../transport/story-phase.ts';
import { useLive } from '../../../transport/useLive.ts';
import { NotInLibrary } from '../NotInLibrary.tsx';
import { Muster } from './Muster.tsx';
import './PhasePage.css';

/** Only another device changes a force unannounced. */
const REFRESH_MS = 5000;

function Ending({ phase: { summary, lastGame }, forceKey }: { phase: Phase; forceKey: string }): VNode {
  const hasPlayed = !!summary?.log.length;
  const whyNone = summary
    ? 'One follows each game that this crew finishes.'
    : 'This crew has a mistake in it. Mend it in the builder first.';
  return (
    <section class="sheet" aria-label="What next">
      <h2>{hasPlayed ? 'The Story Phase is over' : 'No Story Phase is waiting'}</h2>
      <p class="muted">
        {hasPlayed ? 'It is all saved. The next game, or a rematch, fields the crew as it now is.' : whyNone}
      </p>
      <div class="button-row">
        <a class="button large primary" href={pageUrl('/')}>
          Find a game
        </a>
        {lastGame && (
          <a class="button large" href={pageUrl(`/play/${encodeURIComponent(lastGame)}`)}>
            Back to the last game
          </a>
        )}
        <a class="button large" href={pageUrl(`/roster/${forceKey}`)}>
          Roster
        </a>
        <a class="button large" href={pageUrl(`/force/${forceKey}`)}>
          Edit the crew
        </a>
      </div>
    </section>
  );
}

/** The Story Phase of a saved force. The server holds all of it, so this page may be left at any step. */
export function PhasePage({ forceKey }: { forceKey: string }): VNode {
  const { value: phase, error, show, reload } = useLive((signal) => getPhase(forceKey, signal), REFRESH_MS);
  useEffect(() => watchLibrary(['force'], (isHere) => isHere || reload()), []);

  async function answer(given: Answer): Promise<void> {
    try {
      show(await answerPhase(forceKey, given));
    } catch (failure) {
      // The force may have been edited, or the step taken and only its answer lost.
      reload();
      throw failure;
    } finally {
      announceChange('force');
    }
  }

  if (error && hasStatus(error, 400, 401, 404, 409)) {
    const text = hasStatus(error, 409) ? error.message : 'Your library does not have this crew.';
    return <NotInLibrary title="No Story Phase here" text={text} />;
  }
  if (!phase) return <Loading text={error?.message ?? 'Loading…'} />;
  const { name, step, summary } = phase;
  const later = (summary?.waiting.length ?? 0) - 1;
  return (
    <Page title={`Story Phase: ${name}`} class="story-phase">
      <header>
        <p class="eyebrow">Story Phase{later > 0 && ` · ${later} more waiting`}</p>
        <h1>
          <bdi>{name}</bdi>
        </h1>
      </header>
      {summary && <Purse summary={summary} />}
      {(step || !!summary?.log.length) && <Trail step={step} />}
      <StepPanel
        step={step}
        log={summary?.log ?? []}
        onAnswer={answer}
        aside={summary && <Muster summary={summary} />}
      >
        {step?.choices.length === 0 && (
          <a class="button large primary" href={pageUrl(`/force/${forceKey}`)}>
            Open the builder
          </a>
        )}
        {!step && <Ending phase={phase} forceKey={forceKey} />}
      </StepPanel>
    </Page>
  );
}

import type { Step, StoryLine } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isSameJson } from '../../browser/same-json.ts';
import { DieFace } from '../../ui/DieFace.tsx';
import './StoryLog.css';

const SIDES = 10;

export function StoryLines({ lines }: { lines: readonly StoryLine[] }): VNode {
  return (
    <ol class="story-lines">
      {lines.map(({ rule, text, dice, need }, index) => (
        <li key={index} data-rule={rule} style={{ '--line': index }}>
          {dice && (
            <span class="story-dice">
              {dice.map((face, order) => (
                <span key={order} style={{ '--order': order }}>
                  <DieFace
                    sides={SIDES}
                    face={face}
                    {...(need !== undefined && { outcome: face <= need ? 'hit' : 'miss' })}
                  />
                </span>
              ))}
              {need !== undefined && <small>on {need} or less</small>}
            </span>
          )}
          <p>{text}</p>
        </li>
      ))}
    </ol>
  );
}

export function StoryLog({ log }: { log: readonly StoryLine[] }): VNode | null {
  if (log.length === 0) return null;
  return (
    <section class="sheet story-log" aria-label="What happened">
      <h2>What happened</h2>
      <StoryLines lines={log} />
    </section>
  );
}

/** The tray: what the latest turn added to the log. What was there when the page opened is not thrown again. */
export function LatestLines({ log, step }: { log: readonly StoryLine[]; step: Step | undefined }): VNode {
  const seen = useRef({ log, step, latest: [] as readonly StoryLine[], throws: 0 });
  const before = seen.current;
  if (step?.turn !== before.step?.turn || !isSameJson(log, before.log)) {
    // Each Story Phase starts a new log, which may open as the last one did.
    const old = before.step?.id === 'begin' ? [] : before.log;
    const first = log.findIndex((line, index) => !isSameJson(line, old[index]));
    seen.current = { log, step, latest: first < 0 ? [] : log.slice(first), throws: before.throws + 1 };
  }
  const { latest, throws } = seen.current;
  return (
    <div class="story-tray" role="status">
      {latest.length > 0 && <StoryLines key={throws} lines={latest} />}
    </div>
  );
}

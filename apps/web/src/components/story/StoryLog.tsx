import type { StoryLine } from '@sandtable/systems/files';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isSameJson } from '../../browser/same-json.ts';
import './StoryLog.css';

function Lines({ lines }: { lines: readonly StoryLine[] }): VNode {
  return (
    <ol class="story-lines">
      {lines.map(({ rule, text, dice, need }, index) => (
        <li key={index} data-rule={rule} style={{ '--line': index }}>
          {dice && (
            <span class="story-dice">
              {dice.map((face, order) => {
                const outcome = need === undefined ? '' : face <= need ? 'hit' : 'miss';
                return (
                  <span
                    key={order}
                    role="img"
                    class={outcome}
                    style={{ '--order': order }}
                    aria-label={`${face} ${outcome}`.trim()}
                  >
                    {face}
                  </span>
                );
              })}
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
      <Lines lines={log} />
    </section>
  );
}

/** The tray: what the latest turn added to the log. What was there when the page opened is not thrown again. */
export function LatestLines({ log, turn }: { log: readonly StoryLine[]; turn: number | undefined }): VNode {
  const seen = useRef({ log, turn, latest: [] as readonly StoryLine[], throws: 0 });
  const before = seen.current;
  if (turn !== before.turn || !isSameJson(log, before.log)) {
    const first = log.findIndex((line, index) => !isSameJson(line, before.log[index]));
    seen.current = { log, turn, latest: first < 0 ? [] : log.slice(first), throws: before.throws + 1 };
  }
  const { latest, throws } = seen.current;
  return (
    <div class="story-tray" role="status">
      {latest.length > 0 && <Lines key={throws} lines={latest} />}
    </div>
  );
}

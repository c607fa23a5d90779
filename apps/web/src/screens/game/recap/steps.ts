import { applyEvents } from '@sandtable/engine';
import { logEntryOf, type Recap } from '@sandtable/protocol';
import type { PastMoment } from '../../../controller/game-controller.ts';
import { cuesOf } from '../../../renderer/cues.ts';

/** Time to see where things stood, before anything moves. */
const OPENING_MS = 700;
const READING_MS = 700;
const DICE_MS = 1300;

export interface Step extends PastMoment {
  readonly holdMs: number;
}

/** The position as it was left, and then one step for each revision that has something to show. */
export function stepsOf({ state: start, revisions }: Recap): Step[] {
  const steps: Step[] = [{ state: start, entry: null, holdMs: OPENING_MS }];
  let state = start;
  for (const revision of revisions) {
    state = applyEvents(state, revision.events);
    const entry = logEntryOf(revision);
    if (entry.reports.length === 0) continue;
    const pauseMs = entry.reports.some(({ roll }) => roll && !roll.quiet) ? DICE_MS : READING_MS;
    steps.push({ state, entry, holdMs: (cuesOf(entry.reports).at(-1)?.end ?? 0) + pauseMs });
  }
  return steps;
}

import type { PhaseView, WaitingPhase } from '@sandtable/protocol';
import type { Answer, Step, StorySummary } from '@sandtable/systems/files';
import { call } from './call.ts';

export type Phase = PhaseView<StorySummary, Step>;

/** An answer that a dead connection has swallowed must not lock the page. It is safe to send again. */
const PATIENCE_MS = 15_000;

function pathOf(key: string): string {
  return `me/library/force/${encodeURIComponent(key)}/story`;
}

export function getPhase(key: string, signal: AbortSignal): Promise<Phase> {
  return call(pathOf(key), undefined, signal);
}

export function answerPhase(key: string, answer: Answer): Promise<Phase> {
  return call(pathOf(key), answer, AbortSignal.timeout(PATIENCE_MS));
}

export function listWaitingPhases(signal: AbortSignal): Promise<WaitingPhase[]> {
  return call('me/story-phases', undefined, signal);
}

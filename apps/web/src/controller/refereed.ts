import { computed, type ReadonlySignal } from '@preact/signals';
import type { GameState } from '@sandtable/engine';
import { isSameJson } from '../browser/same-json.ts';

const UNREAD = { aids: undefined, clocks: undefined };

export function isSameToRules(a: GameState, b: GameState): boolean {
  return isSameJson({ ...a, ...UNREAD }, { ...b, ...UNREAD });
}

/** The state for the rules to read. It stays the same object while only its aids and clocks change, and so does its decision. */
export function refereed(state: ReadonlySignal<GameState>): ReadonlySignal<GameState> {
  let last: GameState | undefined;
  return computed(() => {
    if (!last || !isSameToRules(last, state.value)) last = state.value;
    return last;
  });
}

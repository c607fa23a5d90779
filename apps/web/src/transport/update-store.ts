import { batch } from '@preact/signals';
import { REFEREE, type Reason } from '@sandtable/engine';
import type { SeatGesture, Snapshot } from '@sandtable/protocol';
import type { ConnectionStatus, GameStore } from './store.ts';

// How a player's room and the audience feed both fill the store.

export const OFFLINE: Reason = { rule: REFEREE, text: 'Not connected. Try again in a moment' };

/** Shows the game as the server has it. Its last revision is news only if we were there for the one before. */
export function showSnapshot(store: GameStore, { match, state, log }: Snapshot): void {
  const before = store.match.peek();
  // A game restored from a backup has another past, so nothing that the page has kept of it still holds.
  const isRestored = match.status === 'waiting' || before?.newCommitment !== match.newCommitment;
  if (before && before.status !== 'waiting' && isRestored) return void location.reload();
  const shown = before?.revision;
  const isNext = store.link.peek() === 'live' && shown === match.revision - 1;
  batch(() => {
    if (match.revision !== shown) {
      store.state.value = state;
      store.log.value = log;
      store.news.value = isNext ? (log.at(-1) ?? null) : null;
    }
    store.match.value = match;
    store.link.value = 'live';
  });
}

export function showGesture(store: GameStore, { seat, gesture }: SeatGesture): void {
  const [first, second] = store.gestures.peek();
  store.gestures.value = seat === 0 ? [gesture, second] : [first, gesture];
}

/** The table stays as it was, but nobody's hand is left hanging over it. */
export function showOutage(store: GameStore, link: Exclude<ConnectionStatus, 'live'>): void {
  batch(() => {
    store.link.value = link;
    store.gestures.value = [{}, {}];
  });
}

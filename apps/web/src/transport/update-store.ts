import { batch } from '@preact/signals';
import { REFEREE, type Reason } from '@sandtable/engine';
import type { SeatPointer, Snapshot } from '@sandtable/protocol';
import type { ConnectionStatus, GameStore } from './store.ts';

// The updates to a `GameStore` that a player's room and the audience feed share.

export const OFFLINE: Reason = { rule: REFEREE, text: 'Not connected. Try again in a moment' };
export const UNANSWERED: Reason = {
  rule: REFEREE,
  text: 'No answer came. The table will show whether that went through',
};

/** Puts the server's snapshot in the store. Its last revision is animated only if we were showing the one before. */
export function showSnapshot(store: GameStore, { match, state, log }: Snapshot): void {
  const before = store.match.peek();
  // A game restored from a backup has a different history, so all of this page's state is out of date.
  const isRestored = match.status === 'waiting' || before?.newCommitment !== match.newCommitment;
  if (before && before.status !== 'waiting' && isRestored) return void location.reload();
  const shown = before?.revision;
  const isNext = store.status.peek() === 'live' && shown === match.revision - 1;
  batch(() => {
    if (match.revision !== shown) {
      store.state.value = state;
      store.log.value = log;
      store.newEntry.value = isNext ? (log.at(-1) ?? null) : null;
    }
    store.match.value = match;
    store.status.value = 'live';
  });
}

export function showPointer(store: GameStore, { seat, gesture: pointer }: SeatPointer): void {
  const [first, second] = store.pointers.peek();
  store.pointers.value = seat === 0 ? [pointer, second] : [first, pointer];
}

/** Keeps the table on screen, but clears the players' pointers so that they do not freeze in place. */
export function showOutage(store: GameStore, status: Exclude<ConnectionStatus, 'live'>): void {
  batch(() => {
    store.status.value = status;
    store.pointers.value = [{}, {}];
  });
}

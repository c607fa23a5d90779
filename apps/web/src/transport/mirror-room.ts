import type { Room } from '@colyseus/sdk';
import { batch } from '@preact/signals';
import { type FaceDownValues, type GameState, withValues } from '@sandtable/engine';
import type { LogEntry, RoomMessages } from '@sandtable/protocol';
import { type RoomState, readGame, readMatch } from '@sandtable/protocol/room-state';
import type { GameStore } from './store.ts';
import { unpackEntry } from './unpack-entry.ts';
import { showPointer, showSnapshot } from './update-store.ts';

export type GameRoom = Room<unknown, RoomState>;

/** Keeps the store in step with a room that has just been joined. `onShow` is called as part of each update. */
export function mirrorRoom(room: GameRoom, store: GameStore, onShow: () => void): void {
  let log: readonly LogEntry[] | undefined;
  /** Kept only here and in the store's state. The room sends them again to each connection. */
  let values: FaceDownValues = {};
  /** The state as everyone has it. */
  let game: GameState | null = null;

  function listen<K extends keyof RoomMessages>(type: K, handle: (message: RoomMessages[K]) => void): void {
    room.onMessage(type, handle);
  }

  /** The state and the log arrive separately, and are shown only when they are at the same revision. */
  function update(): void {
    if (!log || (log.at(-1)?.revision ?? 0) !== room.state.revision) return;
    const shown = store.match.peek() ?? undefined;
    const match = readMatch(room.state, shown);
    const before = store.state.peek();
    const isNew = match.revision !== shown?.revision;
    if (isNew) game = readGame(room.state, game ?? undefined);
    const snapshot = { match, state: isNew ? game && withValues(game, values) : before, log };
    batch(() => {
      showSnapshot(store, snapshot);
      onShow();
    });
  }

  function append(entry: LogEntry): void {
    log = log && [...log, entry];
    update();
  }

  room.onStateChange(update);
  listen('welcome', (welcome) => {
    log = welcome.log;
    batch(() => {
      store.seat.value = welcome.seat;
      store.chat.value = welcome.chat;
      store.clockSkewMs.value = welcome.time - performance.now();
      update();
    });
  });
  listen('face-down', (known) => {
    values = known;
  });
  listen('entry', append);
  listen('packed', (packed) => append(unpackEntry(packed)));
  listen('chat', (line) => {
    store.chat.value = [...store.chat.peek(), line];
  });
  listen('whole-chat', (lines) => {
    store.chat.value = lines;
  });
  listen('gesture', (pointer) => showPointer(store, pointer));
  room.send('pack');
}

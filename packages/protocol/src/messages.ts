import type { Command, FaceDownValues, GameState, Reason, Seat } from '@sandtable/engine';
import type { RevisionView } from './log.ts';
import type { SharedPointer } from './requests.ts';
import type { ChatLine, LogEntry } from './views.ts';

/** The players' sockets live under this path. */
export const ROOMS_PATH = '/rooms';

/** The `gesture` message. The wire's word for a shared pointer has nothing to do with the client's gestures. */
export interface SeatPointer {
  readonly seat: Seat;
  readonly gesture: SharedPointer;
}

/** The link to the open seat. The room's state has the serial number of the one that is valid. */
export interface Invitation {
  readonly link: string;
  readonly serial: number;
}

/** What a seat has missed: revisions up to the latest, and the state just before them. */
export interface Recap {
  readonly state: GameState;
  readonly revisions: readonly RevisionView[];
}

/** The room's answer to an `ask`. It follows whatever the request changed. */
export interface Answer {
  readonly refusal?: Reason;
  readonly invitation?: Invitation;
  /** What the tactician would do. */
  readonly hint?: Command;
  readonly recap?: Recap | undefined;
}

/** What the room sends to a player, besides its state. */
export interface RoomMessages {
  welcome: {
    /** Null for the judge of a tournament. */
    readonly seat: Seat | null;
    readonly log: readonly LogEntry[];
    readonly chat: readonly ChatLine[];
    readonly time: number;
  };
  /** Comes just before the patch that brings the state to its revision. */
  entry: LogEntry;
  /** In place of `entry`, once a player has sent `pack`: its JSON, deflated with `ENTRY_DICTIONARY`. */
  packed: Uint8Array;
  /** The face-down values that this seat may look at. They come before the welcome, and before a revision that deals any. */
  'face-down': FaceDownValues;
  /** Answers a `look` of true, if there is anything new: the last revision that the seat had seen, on any device. */
  missed: number;
  chat: ChatLine;
  /** Takes the place of the lobby's chat when the game begins, if that had lines which do not go on into the game. */
  'whole-chat': readonly ChatLine[];
  gesture: SeatPointer;
  /** For a message that was not a request, and so has no answer to carry the reason. */
  refusal: Reason;
}

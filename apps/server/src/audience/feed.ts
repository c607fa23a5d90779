import type { AudienceEvents, ViewerEvents } from '@sandtable/protocol';
import type { Server, Socket } from 'socket.io';
import type { Broadcast } from '../games/broadcast.ts';

/** All that the audience's side has of a game. It can neither change it nor see past the delay. */
export interface Spectacle {
  readonly broadcast: Broadcast;
  countViewers(viewers: number): void;
}

/** Who is at the other end of a connection. */
export interface Admission {
  readonly game: Spectacle;
  readonly isOverlay: boolean;
  /** Whether they can read a `packed-snapshot`. */
  readonly packs: boolean;
  /** Which of the secrets that they showed is the host's, or -1. */
  readonly hostSecret: number;
  /** In the chat. */
  readonly id: string | undefined;
  /** The channel that they cast on, and the one that they follow. */
  readonly casts: string | undefined;
  readonly follows: string | undefined;
}

type Silence = Record<string, never>;
export type Feed = Server<ViewerEvents, AudienceEvents, Silence, Admission>;
export type Viewer = Socket<ViewerEvents, AudienceEvents, Silence, Admission>;
/** The Engine.IO connection under a viewer. */
export type Connection = Viewer['conn'];

/** A viewer as a gallery knows them. Their socket may be in another server. */
export interface Spectator extends Pick<Viewer, 'data' | 'join' | 'emit'> {
  on(event: 'chat' | 'cast', listener: (message: unknown, answer?: unknown) => void): unknown;
  once(event: 'disconnect', listener: () => void): unknown;
}

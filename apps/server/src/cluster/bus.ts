import type { Reason } from '@sandtable/engine';
import type { AudienceEvents, GameSummary, ViewerEvents } from '@sandtable/protocol';
import type { Server } from 'socket.io';
import type { Readings } from '../games/progress.ts';

/** A viewer is named by the id of their socket, and a server by that of its lease. */
interface ServerEvents {
  /** From the server that has a viewer's connection, to the one that holds their game. */
  arrived(viewer: string, route: { from: string; to: string }, auth: unknown): void;
  chat(viewer: string, line: unknown, answer: (reply: { refusal: Reason | null } | null) => void): void;
  cast(viewer: string, cast: unknown): void;
  left(viewer: string): void;
  /** From the server that holds the game, to the one that has the connection: the viewer should connect again. */
  dismissed(viewer: string): void;
  list(answer: (games: GameSummary[]) => void): void;
  readings(games: readonly string[], answer: (readings: Readings[]) => void): void;
  /** A revocation of some seats' secrets has been stored. */
  revoke(done: (nothing: null) => void): void;
}

/** Socket.IO's messages between servers. Every server receives all of them, and ignores those that are not for it. */
export type ClusterBus = Server<ViewerEvents, AudienceEvents, ServerEvents>;

/** The answers that came in time. One server that is frozen must not silence the rest. */
export function answersTo<T>(question: Promise<T[]>): Promise<T[]> {
  return question.catch((error: { responses?: T[] }) => error.responses ?? []);
}

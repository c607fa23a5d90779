import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import type { GameState, Seat } from '@sandtable/engine';
import type { Move, Pairing } from '../recording.ts';

/** Both players of one game, connected to a server. */
export interface Table {
  /** Resolves once both have heard of it, with the milliseconds that it took to reach the opponent. */
  play(move: Move): Promise<number>;
  /** What the server has made of the game. A relay makes nothing of it. */
  state?(): Promise<GameState | null>;
  close(): void;
}

/** Runs the connecting of one seat, and may watch it. */
export type Connector = <T>(seat: Seat, connect: () => Promise<T>) => Promise<T>;

export const UNWATCHED: Connector = (_seat, connect) => connect();

export type TableOpener = (url: string, pairing: Pairing, connector: Connector) => Promise<Table>;

/** Counts what each seat receives over TCP, framing and pings included. Only one seat may be connecting at a time. */
export class ByteCounter {
  private readonly sockets: [Socket?, Socket?] = [];

  readonly connector: Connector = async (seat, connect) => {
    const note = (message: unknown): void => {
      this.sockets[seat] = (message as { socket: Socket }).socket;
    };
    subscribe('net.client.socket', note);
    try {
      return await connect();
    } finally {
      unsubscribe('net.client.socket', note);
    }
  };

  received(seat: Seat): number {
    const socket = this.sockets[seat];
    if (!socket) throw new Error('That seat opened no socket');
    return socket.bytesRead;
  }
}

/** The headers that say which player a request is from. */
export type Key = Readonly<Record<string, string>>;

async function answerFrom(url: string, request: RequestInit): Promise<Response> {
  const response = await fetch(url, request);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response;
}

export async function get(url: string, key: Key = {}): Promise<string> {
  return (await answerFrom(url, { headers: key })).text();
}

export async function post<T>(url: string, body: object, key: Key = {}, method = 'POST'): Promise<T> {
  const headers = { 'Content-Type': 'application/json', ...key };
  const response = await answerFrom(url, { method, headers, body: JSON.stringify(body) });
  return response.json() as Promise<T>;
}

const PATIENCE_MS = 60_000;

/** Resolves with the time at which `listen` calls back. A server that never answers must not hang the run. */
export function timeOf(listen: (heard: () => void) => void): Promise<number> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('A server did not answer within a minute')), PATIENCE_MS);
    listen(() => {
      resolve(performance.now());
      clearTimeout(timer);
    });
  });
}

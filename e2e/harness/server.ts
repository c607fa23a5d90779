import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import type { Command, GameState, Seat } from '@sandtable/engine';
import type { CreatedGame, JoinedGame } from '@sandtable/protocol';
import { ageStore } from './age-store.ts';
import { SERVER_BUNDLE } from './bundle-server.ts';
import type { Request, Settings } from './server-process.ts';

const WEB_DIR = join(import.meta.dirname, '../../dist/web');
const THREAD_SCRIPT = join(import.meta.dirname, '../../dist/server/thread.js');

export interface GamePlan {
  readonly scenario: string;
  readonly layout?: string | object;
  readonly clockMinutes?: number;
  /** Their ids or parsed files, in seat order. */
  readonly forces?: readonly [string | object, string | object];
}

export interface SoloPlan {
  readonly scenario: string;
  readonly force?: string;
  /** The table's force. */
  readonly rival?: string;
}

/** The shortest pause that a game may have between a program's steps. */
export const BRISK_MS = 20;

/** A server in a process of its own, so that it can really be killed. */
export class Server {
  private settings: Settings;
  private child: ChildProcess | undefined;

  constructor(dataDir: string, options: Pick<Settings, 'forces' | 'trueDice' | 'advice'>) {
    this.settings = { port: 0, dataDir, webDir: WEB_DIR, threadScript: THREAD_SCRIPT, ...options };
  }

  get url(): string {
    return `http://127.0.0.1:${this.settings.port}`;
  }

  /** After `kill`, it comes back on the same port with the same data. */
  async start(changes: Pick<Settings, 'publicUrl'> = {}): Promise<void> {
    this.child = fork(SERVER_BUNDLE, [JSON.stringify({ ...this.settings, ...changes })], { execArgv: [] });
    this.settings = { ...this.settings, port: await this.nextMessage<number>() };
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }

  /** Restarts it with all that it has stored made older, as if it had been up and idle for that long. */
  async letTimePass(milliseconds: number): Promise<void> {
    await this.kill();
    ageStore(this.settings.dataDir, milliseconds);
    await this.start();
  }

  /** The next dice to be rolled will show these faces. */
  async loadDice(...faces: number[]): Promise<void> {
    await this.ask({ kind: 'load-dice', faces });
  }

  /** The command that last reached the referee from a seat. */
  async lastCommand(seat: Seat): Promise<Command> {
    return (await this.ask<[Command, Command]>({ kind: 'last-commands' }))[seat];
  }

  /** What the tactician would do, the same in every run. */
  bestCommand(state: GameState): Promise<Command> {
    return this.ask({ kind: 'best-command', state });
  }

  /** Starts a game between Ann and Bob, past the lobby. `seats` are their secret links. */
  async startGame({ forces, ...plan }: GamePlan) {
    const host = { ...plan, name: 'Ann', force: forces?.[0] };
    const { id, links } = await this.post<CreatedGame>('/api/games', host);
    const { seat = '', invite = '', watch } = links;
    const guest = { invitation: new URL(invite).hash.slice(1), name: 'Bob', force: forces?.[1] };
    const joined = await this.post<JoinedGame>(`/api/games/${id}/join`, guest);
    return { id, invite, watch, seats: [seat, joined.links.seat] as const };
  }

  /** Starts a brisk game of Ann's against the table, and gives her secret link. */
  async startSolo(plan: SoloPlan): Promise<string> {
    const { links } = await this.post<CreatedGame>('/api/games', { ...plan, name: 'Ann', paceMs: BRISK_MS });
    return links.seat ?? '';
  }

  private async post<T>(path: string, body: object): Promise<T> {
    const response = await fetch(this.url + path, { method: 'POST', body: JSON.stringify(body) });
    const answer = await response.json();
    expect(answer.error).toBeUndefined();
    return answer;
  }

  private ask<T>(request: Request): Promise<T> {
    this.child?.send(request);
    return this.nextMessage();
  }

  private nextMessage<T>(): Promise<T> {
    return new Promise((resolve, reject) => {
      const died = () => reject(new Error('The server stopped before it answered'));
      this.child?.once('exit', died).once('message', (message) => {
        this.child?.off('exit', died);
        resolve(message as T);
      });
    });
  }
}

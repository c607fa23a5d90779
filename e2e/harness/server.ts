import { expect } from '@playwright/test';
import type { Command, GameState, Seat } from '@sandtable/engine';
import type { CreatedGame, JoinedGame } from '@sandtable/protocol';
import { ageStore } from './age-store.ts';
import { replaceStore } from './replace-store.ts';
import type { ServerHost } from './server-host.ts';
import type { Settings } from './server-process.ts';

export interface GamePlan {
  /** Its id or its parsed file. */
  readonly scenario: string | object;
  readonly layout?: string | object;
  readonly clockMinutes?: number;
  readonly clockDays?: number;
  readonly outOfTime?: 'lose' | 'dice-down';
  readonly settings?: Readonly<Record<string, number>>;
  /** Their ids or parsed files, in seat order. */
  readonly forces?: readonly [string | object, string | object];
  /** The players', if they are not Ann and Bob. */
  readonly names?: readonly [string, string];
}

export interface SoloPlan {
  readonly scenario: string;
  readonly force?: string;
  /** The table's force. */
  readonly rival?: string;
}

/** The shortest pause that a game may have between a program's steps. */
export const BRISK_MS = 20;

/** One test's server. It runs in another process, so that it can really be killed. */
export class Server {
  private settings: Settings;
  private readonly host: ServerHost;

  constructor(host: ServerHost, dataDir: string, options: Pick<Settings, 'forces' | 'trueDice' | 'advice'>) {
    this.host = host;
    this.settings = { port: 0, dataDir, ...options };
  }

  get url(): string {
    return `http://127.0.0.1:${this.settings.port}`;
  }

  /** After `kill`, it comes back on the same port with the same data. */
  async start(changes: Pick<Settings, 'publicUrl'> = {}): Promise<void> {
    const port = await this.host.ask<number>({ kind: 'start', settings: { ...this.settings, ...changes } });
    this.settings = { ...this.settings, port };
  }

  kill(): Promise<void> {
    return this.host.kill();
  }

  /** Restarts it with all that it has stored made older, as if it had been up and idle for that long. */
  async letTimePass(milliseconds: number): Promise<void> {
    await this.kill();
    ageStore(this.settings.dataDir, milliseconds);
    await this.start();
  }

  /** Restarts it on another store, given as SQL. */
  async restartWith(dump: string): Promise<void> {
    await this.host.ask({ kind: 'stop' });
    replaceStore(this.settings.dataDir, dump);
    await this.start();
  }

  /** The next dice to be rolled will show these faces. */
  async loadDice(...faces: number[]): Promise<void> {
    await this.host.ask({ kind: 'load-dice', faces });
  }

  /** The command that last reached the referee from a seat. */
  async lastCommand(seat: Seat): Promise<Command> {
    return (await this.host.ask<[Command, Command]>({ kind: 'last-commands' }))[seat];
  }

  /** What the tactician would do, the same in every run. */
  bestCommand(state: GameState): Promise<Command> {
    return this.host.ask({ kind: 'best-command', state });
  }

  /** Starts a game between Ann and Bob, past the lobby. `seats` are their secret links. */
  async startGame({ forces, names = ['Ann', 'Bob'], ...plan }: GamePlan) {
    const host = { ...plan, name: names[0], force: forces?.[0] };
    const { id, links } = await this.post<CreatedGame>('/api/games', host);
    const { seat = '', invite = '', watch } = links;
    const guest = { invitation: new URL(invite).hash.slice(1), name: names[1], force: forces?.[1] };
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
}

import { EventEmitter } from 'node:events';
import type { Reason } from '@sandtable/engine';
import type { Audience } from '../audience/audience.ts';
import type { Admission, Spectator } from '../audience/feed.ts';
import type { Intercom } from './intercom.ts';
import type { Membership } from './membership.ts';

interface Guest {
  /** The server that has their connection. */
  readonly from: string;
  /** Emits what their socket would. */
  readonly heard: EventEmitter;
}

/** The viewers of games that are held here, who are connected elsewhere. A gallery cannot tell them from its own. */
export class Guests {
  private readonly guests = new Map<string, Guest>();
  private readonly intercom: Intercom;
  private readonly audience: Audience;

  constructor(intercom: Intercom, audience: Audience, self: Membership) {
    this.intercom = intercom;
    this.audience = audience;
    intercom.on('arrived', (id, { from, to }, auth) => to === self.id && this.welcome(id, from, auth));
    intercom.on('left', (id) => this.forget(id));
    intercom.on('cast', (id, cast) => this.guests.get(id)?.heard.emit('cast', cast));
    intercom.on('chat', (id, line, answer) => {
      const reply = (refusal: Reason | null): void => answer({ refusal });
      if (!this.guests.get(id)?.heard.emit('chat', line, reply)) answer(null);
    });
  }

  get servers(): string[] {
    return [...this.guests.values()].map(({ from }) => from);
  }

  letGo(gone: ReadonlySet<string>): void {
    for (const [id, { from }] of this.guests) if (gone.has(from)) this.forget(id);
  }

  private async welcome(id: string, from: string, auth: unknown): Promise<void> {
    const heard = new EventEmitter();
    this.guests.set(id, { from, heard });
    // If the game cannot be opened, they are told why when they come back.
    const admission = await this.audience.admissionOf(auth).catch(() => undefined);
    if (!this.guests.has(id)) return;
    if (admission) this.audience.admit(this.standIn(id, admission, heard), () => this.dismiss(id));
    else this.dismiss(id);
  }

  /** Redis keeps one connection's messages in order, so a snapshot arrives before any revision that follows it. */
  private standIn(id: string, data: Admission, heard: EventEmitter): Spectator {
    const socket = this.intercom.to(id);
    return {
      data,
      join: (room) => socket.socketsJoin(room),
      emit: socket.emit.bind(socket) as Spectator['emit'],
      on: heard.on.bind(heard),
      once: heard.once.bind(heard),
    };
  }

  private dismiss(id: string): void {
    this.intercom.serverSideEmit('dismissed', id);
    this.forget(id);
  }

  private forget(id: string): void {
    this.guests.get(id)?.heard.emit('disconnect');
    this.guests.delete(id);
  }
}

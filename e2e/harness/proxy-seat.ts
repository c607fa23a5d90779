import { Client, type Room } from '@colyseus/sdk';
import { expect } from '@playwright/test';
import type { Command, Edit } from '@sandtable/engine';
import { type Answer, type Ask, ROOMS_PATH } from '@sandtable/protocol';
import { RoomState } from '@sandtable/protocol/room-state';
import type { Observer } from './observer.ts';

/** A second connection to a seat, with no screen. It gets a game quickly past what a test is not about. */
export class ProxySeat {
  private readonly room: Room;

  private constructor(room: Room) {
    this.room = room;
  }

  /** From the seat's secret link. */
  static async open(link: string): Promise<ProxySeat> {
    const { origin, pathname, hash } = new URL(link);
    const body = JSON.stringify({ secret: hash.slice(1) });
    const reservation = await fetch(`${origin}/api/games/${pathname.split('/').at(-1)}/connect`, {
      method: 'POST',
      body,
    });
    const room = await new Client(origin + ROOMS_PATH).consumeSeatReservation(
      await reservation.json(),
      RoomState,
    );
    room.reconnection.enabled = false;
    room.onMessage('*', () => {});
    return new ProxySeat(room);
  }

  async gives(game: Observer, command: Command): Promise<void> {
    const { revision } = game;
    await this.asks({ type: 'command', revision, command });
    await game.until(() => game.revision > revision);
  }

  edits<E extends Edit>(edit: E): Promise<void> {
    return this.asks({ type: 'edit', edit });
  }

  concedes(): Promise<void> {
    return this.asks({ type: 'concede' });
  }

  async close(): Promise<void> {
    await this.room.leave();
  }

  private async asks(request: Ask): Promise<void> {
    const { refusal } = await this.room.request<Ask, Answer>('ask', request);
    expect(refusal).toBeFalsy();
  }
}

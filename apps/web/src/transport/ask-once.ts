import { Client } from '@colyseus/sdk';
import { type Answer, type Ask, ROOMS_PATH } from '@sandtable/protocol';
import { RoomState } from '@sandtable/protocol/room-state';
import { pageUrl } from '../browser/address.ts';
import { reserveSeat } from './api.ts';
import type { GameRoom } from './mirror-room.ts';
import { leave } from './room-session.ts';
import { OFFLINE } from './update-store.ts';

const TIMEOUT_MS = 10_000;

/** Sits in a seat just long enough to make one request. This tab keeps its own. */
export async function askOnce(id: string, secret: string, ask: Ask): Promise<Answer> {
  let room: GameRoom | undefined;
  try {
    const reservation = await reserveSeat(id, secret, AbortSignal.timeout(TIMEOUT_MS));
    room = await new Client(pageUrl(ROOMS_PATH)).consumeSeatReservation(reservation, RoomState);
    room.reconnection.enabled = false;
    room.onMessage('*', () => {});
    return await room.request<Ask, Answer>('ask', ask);
  } catch {
    return { refusal: OFFLINE };
  } finally {
    if (room) leave(room);
  }
}

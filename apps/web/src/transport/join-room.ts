import { Client, type SeatReservation } from '@colyseus/sdk';
import { RoomState } from '@sandtable/protocol/room-state';
import { inflateSync } from 'fflate';
import type { GameRoom } from './mirror-room.ts';

/** Takes a reserved seat, and asks for the room's whole state to be deflated. */
export async function joinRoom(endpoint: string, reservation: SeatReservation): Promise<GameRoom> {
  const client = new Client(endpoint, { urlBuilder: (url) => `${url}&packs` });
  const room: GameRoom = await client.consumeSeatReservation(reservation, RoomState);
  // The state cannot have come yet: it answers the acknowledgement that has just gone.
  const setState = room.serializer.setState.bind(room.serializer);
  room.serializer.setState = (frame) => setState(inflateSync(frame.subarray(1)));
  return room;
}

import { Client } from '@colyseus/sdk';
import { RoomState } from '@sandtable/protocol/room-state';
import { onTestFinished } from 'vitest';
import { deviceIdOf } from './devices.ts';
import { secretIn } from './venue.ts';
import type { Visitor } from './visitor.ts';

export async function hostGame(host: Visitor, plan = {}) {
  const { id, links } = await host.ok('games', { scenario: 'sprint', ...plan });
  const invitation = links.invite && secretIn(links.invite);
  return { id, secret: secretIn(links.seat ?? links.host), invitation };
}

export async function gameBetween(host: Visitor, guest: Visitor, plan = {}) {
  const { id, secret, invitation } = await hostGame(host, plan);
  const { links } = await guest.ok(`games/${id}/join`, { invitation });
  return { id, secrets: [secret, secretIn(links.seat)] };
}

/** A connection to a seat that never reconnects. */
export async function enter(visitor: Visitor, id: string, secret: string) {
  const reservation = await visitor.ok(`games/${id}/connect`, { secret });
  const room = await new Client(`${visitor.url}rooms`).consumeSeatReservation(reservation, RoomState);
  room.reconnection.enabled = false;
  room.onMessage('*', () => {});
  onTestFinished(() => room.connection.close());
  const summary = () => visitor.ok(`games/${id}/summary`, { secret });
  const ask = async (request) => room.request('ask', { revision: (await summary()).revision, ...request });
  return { ask, summary, isOpen: () => room.connection.isOpen };
}

/** The first seat's secret that a device is given for a game. */
export async function secretOn(device: Visitor, id: string): Promise<string | undefined> {
  return (await device.ok(`games/${id}/secrets`, {})).seats[0]?.secret;
}

export async function opens(visitor: Visitor, id: string, secret: string): Promise<boolean> {
  return (await visitor.call(`games/${id}/summary`, { secret })).status === 200;
}

export async function claimed(visitor: Visitor, game: string, secret: string): Promise<string> {
  return (await visitor.ok('me/seats', { seats: [{ game, secret }] })).statuses[0];
}

/** The first player concedes, and both ask for a rematch. Returns its id. */
export async function rematchAfter(seats: Awaited<ReturnType<typeof enter>>[]): Promise<string> {
  await seats[0].ask({ type: 'concede' });
  for (const seat of seats) await seat.ask({ type: 'rematch' });
  return (await seats[0].summary()).match.rematch;
}

export async function removeDevice(by: Visitor, removed: Visitor): Promise<void> {
  await by.ok(`me/devices/${await deviceIdOf(removed)}/remove`, {});
}

import { OPEN_INVITATION } from '@sandtable/protocol';
import { secretIn } from './venue.ts';
import type { Visitor } from './visitor.ts';

export async function post(poster: Visitor, plan = {}) {
  const { id, links } = await poster.ok('games', { scenario: 'sprint', ...plan });
  const [secret, invitation] = [secretIn(links.seat), secretIn(links.invite)];
  await poster.ok(`games/${id}/challenge`, { secret });
  return { id, secret, invitation };
}

export function take(taker: Visitor, id: string, guest = {}) {
  return taker.call(`games/${id}/join`, { invitation: OPEN_INVITATION, ...guest });
}

/** The ids of the listed challenges. */
export async function listedBy(reader: Visitor): Promise<string[]> {
  return (await reader.ok('challenges')).challenges.map(({ id }) => id);
}

/** Says `text` to a lobby's host, if there is any, and reads the conversation. */
export function talk(
  guest: Visitor,
  id: string,
  secret: string,
  text?: string,
  invitation = OPEN_INVITATION,
) {
  return guest.call(`games/${id}/conversation`, { invitation, secret, text });
}

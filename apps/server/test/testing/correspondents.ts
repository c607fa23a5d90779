import { randomBytes } from 'node:crypto';
import { expect } from 'vitest';
import { type Inbox, openPushService } from './push-service.ts';
import { eventually, secretIn, Venue } from './venue.ts';
import { Visitor } from './visitor.ts';

/** Waits until an inbox has had exactly these notices. */
export function hasHad(inbox: Inbox, ...titles: string[]): Promise<void> {
  return eventually(() => expect(inbox.titles).toEqual(titles));
}

/** A server whose notices go to a stand-in, with two players who have each asked for them. */
export async function correspondents({ push = {}, ...options } = {}) {
  const service = await openPushService();
  const venue = await Venue.open({
    push: { fetch: service.fetch, graceMs: 0, ...push },
    dueRoundMs: 20,
    ...options,
  });

  async function subscriber(name: string, host: string) {
    const [visitor, inbox] = [await Visitor.player(venue.url, name), service.newInbox(host)];
    await visitor.ok('notices/subscribe', inbox.subscription);
    return Object.assign(visitor, { inbox });
  }
  const ann = await subscriber('Ann', 'fcm.googleapis.com');
  const bob = await subscriber('Bob', 'web.push.apple.com');

  /** Ann has the first move, and neither is at the table. */
  async function start(plan = {}) {
    const { id, links } = await ann.ok('games', { scenario: 'sprint', name: 'Ann', ...plan });
    const secrets = [secretIn(links.seat), randomBytes(16).toString('hex')];
    await bob.ok(`games/${id}/join`, { invitation: secretIn(links.invite), secret: secrets[1], name: 'Bob' });
    return { id, secrets, sit: (seat: number) => venue.sit(id, secrets[seat]) };
  }
  return { service, venue, ann, bob, start };
}

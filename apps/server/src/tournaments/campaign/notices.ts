import type { PushNotice } from '@sandtable/protocol';
import type { StoredEntrant, StoredTournament } from '../../storage/tournaments.ts';
import { entrantIn } from '../entrants.ts';
import { nameOf } from '../readiness.ts';
import { openTableOf, otherAt } from './crews.ts';

type News = Pick<PushNotice, 'title' | 'body'> & Partial<PushNotice>;

function newsOfTable(before: StoredTournament, after: StoredTournament, id: string): News | undefined {
  const [was, table] = [openTableOf(before, id), openTableOf(after, id)];
  if (!table) return undefined;
  const { game, meeting } = table;
  const against = `against ${nameOf(entrantIn(after, otherAt(table, id)))}`;
  const earlier = was?.game === game ? was.meeting : undefined;
  if (meeting.muster && !earlier?.muster)
    return {
      title: 'Your game is ready',
      body: `${meeting.scenario} ${against}, in ${meeting.location}.`,
      game,
      page: undefined,
    };
  if (!earlier) return { title: 'Your crew has a game', body: `get ready to play ${against}.` };
  const isNewlyAsked = meeting.asked?.includes(id) && !earlier.asked?.includes(id);
  return isNewlyAsked
    ? { title: 'Your crew has a choice to make', body: `the game ${against} waits for it.` }
    : undefined;
}

function newsOfOffers(before: StoredTournament, after: StoredTournament, id: string): News | undefined {
  const [had = [], has = []] = [before.campaign?.offers, after.campaign?.offers];
  const received = has.find((offer) => offer.to === id && !had.includes(offer));
  return (
    received && {
      title: 'You have been challenged',
      body: `${nameOf(entrantIn(after, received.from))} wants a game.`,
    }
  );
}

function newsOfDecline(before: StoredTournament, after: StoredTournament, id: string): News | undefined {
  const declined = after.campaign?.declined;
  return declined?.from === id && declined !== before.campaign?.declined
    ? {
        title: 'Your challenge was declined',
        body: `${nameOf(entrantIn(after, declined.to))} will not play now.`,
      }
    : undefined;
}

function newsOfBye(before: StoredTournament, { rounds }: StoredTournament, id: string): News | undefined {
  return rounds.length > before.rounds.length && rounds.at(-1)?.bye === id
    ? { title: `You have the bye in round ${rounds.length}`, body: 'your crew has no game in it.' }
    : undefined;
}

/** What a change to a campaign tells one entrant, if anything. */
export function campaignNotice(
  before: StoredTournament,
  after: StoredTournament,
  { id }: StoredEntrant,
): PushNotice | undefined {
  // Somebody who plays alone has caused whatever happens.
  if (after.campaign?.isSolo) return undefined;
  const news =
    newsOfTable(before, after, id) ??
    newsOfOffers(before, after, id) ??
    newsOfDecline(before, after, id) ??
    newsOfBye(before, after, id);
  return (
    news && { game: after.id, page: `event/${after.id}`, ...news, body: `${after.terms.name}: ${news.body}` }
  );
}

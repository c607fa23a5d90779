// Entering an event, and what an entrant or the organiser may then change.
import { isDeepStrictEqual } from 'node:util';
import { BOTS, newGameId, noSuch, TACTICIAN } from '@sandtable/match';
import {
  CAMPAIGN_LIMITS,
  type EntrantAction,
  type EntryRequest,
  swissRoundsIn,
  TOURNAMENT_LIMITS,
} from '@sandtable/protocol';

import { HttpError } from '../common/http-error.ts';
import { now } from '../common/time.ts';
import type { StoredEntrant, StoredList, StoredTournament } from '../storage/tournaments.ts';
import { hasJustLeft, keepingEnd } from './ending.ts';
import { aired, caughtUpAt, type Facts, type Status, statusOf } from './facts.ts';
import { type Demands, type FiledList, handIn, listForBot } from './lists.ts';
import { hasBeenPaired, hasDroppedOut, isGone, listFor, nameOf } from './readiness.ts';
import type { Change } from './tournaments.ts';

type DemandsBySystem = ReadonlyMap<string, Demands>;

export function entrantIn({ entrants }: StoredTournament, id: string): StoredEntrant {
  const entrant = entrants.find((each) => each.id === id);
  if (!entrant) throw new HttpError(404, 'This event has no such entrant');
  return entrant;
}

export function mostEntrants({
  terms: { format },
  plans,
}: Pick<StoredTournament, 'terms' | 'plans'>): number {
  const { entrants, leagueEntrants, swissPlaces } = TOURNAMENT_LIMITS;
  if (format === 'campaign') return CAMPAIGN_LIMITS.entrants;
  if (format === 'swiss') return Math.min(entrants, Math.floor(swissPlaces / swissRoundsIn(plans)));
  return format === 'league' ? leagueEntrants : entrants;
}

/** Why nobody more can enter, whether or not sign-up is open. */
export function whyClosed(
  { terms, plans, entrants, rounds, campaign }: StoredTournament,
  status: Status,
): string | undefined {
  if (status === 'finished') return 'The event is over';
  if (rounds.at(-1)?.stage === 'knockout') return 'The knockout has begun, so nobody else can enter';
  if (terms.format === 'swiss' && rounds.length >= swissRoundsIn(plans))
    return 'The last round of Swiss has begun, so nobody else can enter';
  if (campaign?.isSolo) return 'This campaign is for one player and their rivals';
  if (campaign && rounds.filter(({ isOfChallenges }) => !isOfChallenges).length >= campaign.games)
    return 'The last round has begun, so nobody else can enter';
  const most = mostEntrants({ terms, plans });
  return entrants.length >= most ? `The event is full, with ${most} entrants` : undefined;
}

/** Names that differ only in case, spacing or invisible characters would be mistaken for each other. */
function plain(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
}

function isTaken({ entrants }: StoredTournament, name: string, by?: string): boolean {
  const wanted = plain(name);
  return entrants.some((entrant) => entrant.id !== by && plain(nameOf(entrant)) === wanted);
}

function named(tournament: StoredTournament, entrant: StoredEntrant, name: string): StoredEntrant {
  if (!plain(name)) throw new HttpError(400, 'Give a “name” to enter with');
  if (isTaken(tournament, name, entrant.id))
    throw new HttpError(409, `The event already has an entrant called ${name}. Choose another name`);
  return { ...entrant, name };
}

function newEntrant(facts: Facts, name: string, who: Pick<StoredEntrant, 'player' | 'bot'>): StoredEntrant {
  const closed = whyClosed(facts.tournament, statusOf(facts));
  if (closed) throw new HttpError(409, closed);
  const { tournament } = facts;
  const place = (tournament.entrants.at(-1)?.place ?? 0) + 1;
  const blank = { name, isSpare: false, isCheckedIn: who.bot !== undefined, dropAirsAt: null, lists: [] };
  return named(tournament, { id: newGameId(), place, lot: Math.random(), ...who, ...blank }, name);
}

function withEntrant(
  tournament: StoredTournament,
  entrant: StoredEntrant,
  lists: readonly FiledList[] = [],
): Change {
  if (
    isDeepStrictEqual(
      tournament.entrants.find(({ id }) => id === entrant.id),
      entrant,
    )
  )
    return { tournament };
  const others = tournament.entrants.filter(({ id }) => id !== entrant.id);
  const entrants = [...others, entrant].sort((a, b) => a.place - b.place);
  return {
    tournament: { ...tournament, entrants },
    files: lists.flatMap(({ file, crewFile }) => (crewFile ? [file, crewFile] : file)),
  };
}

/** Why somebody leaves during play is news of their game, so it airs as late as the game does, but not after the event's end. */
function withDropOut(facts: Facts, entrant: StoredEntrant, dropsOut: boolean): StoredEntrant {
  const delay = statusOf(facts) === 'playing' ? facts.tournament.terms.delaySeconds * 1000 : 0;
  const airsAt = Math.ceil(caughtUpAt(facts, now() + delay));
  return { ...entrant, dropAirsAt: dropsOut ? (entrant.dropAirsAt ?? airsAt) : null };
}

function withCheckIn(
  tournament: StoredTournament,
  entrant: StoredEntrant,
  isCheckedIn: boolean,
): StoredEntrant {
  if (!isCheckedIn && hasBeenPaired(tournament, entrant))
    throw new HttpError(
      409,
      'Somebody who has been paired stays checked in. To miss a round, drop out and rejoin',
    );
  return { ...entrant, isCheckedIn };
}

/** Once the event has started the others can read a list, so it may be replaced only if it was sent back. */
export function isLocked({ rounds }: StoredTournament, { status }: StoredList): boolean {
  return rounds.length > 0 && status === 'accepted';
}

function freeBotName({ entrants }: StoredTournament, bot: string): string {
  const taken = new Set(entrants.map((entrant) => plain(nameOf(entrant))));
  for (let number = 1; ; number += 1) {
    const name = `${bot === TACTICIAN ? 'Tactician' : 'Random bot'} ${number}`;
    if (!taken.has(plain(name))) return name;
  }
}

/** The new bot is the last of the entrants. */
export function addBot(
  facts: Facts,
  bot: string,
  name: string | undefined,
  demands: DemandsBySystem,
): Change {
  const { tournament } = facts;
  if (!BOTS.has(bot)) throw new HttpError(400, noSuch('bot', bot, [...BOTS.keys()]).refusal.text);
  const entrant = newEntrant(facts, name ?? freeBotName(tournament, bot), { player: null, bot });
  const lists = [...demands.values()].map(listForBot);
  return withEntrant(tournament, { ...entrant, lists: lists.map(({ list }) => list) }, lists);
}

function withList(
  tournament: StoredTournament,
  entrant: StoredEntrant,
  { system, force }: NonNullable<EntryRequest['list']>,
  demands: DemandsBySystem,
): Change {
  const asked = demands.get(system);
  if (!asked) throw new HttpError(400, `A list’s “system” must be one of: ${[...demands.keys()].join(', ')}`);
  const handed = handIn(force, asked, tournament.terms.reviewsLists);
  const earlier = listFor(entrant, system);
  const isSame = earlier?.file === handed.file.id;
  if (isSame && earlier.status !== 'sent-back') return withEntrant(tournament, entrant);
  if (earlier && isLocked(tournament, earlier))
    throw new HttpError(
      409,
      tournament.campaign
        ? 'The campaign has started, so your crew changes only by play'
        : 'The event has started, so your list is locked. Only the organiser can send it back',
    );
  // Only the organiser can accept the very list that was sent back.
  const list: StoredList = isSame ? { ...handed.list, status: 'handed-in' } : handed.list;
  return withEntrant(
    tournament,
    { ...entrant, lists: [...entrant.lists.filter((each) => each !== earlier), list] },
    [handed],
  );
}

/** Signs a player up, unless they have entered already, and does the rest of what they ask. */
export function enter(
  facts: Facts,
  caller: { readonly player: string; readonly name: string },
  { name, list, checkIn, dropOut }: EntryRequest,
  demands: DemandsBySystem,
): Change {
  const { tournament } = facts;
  let entrant = tournament.entrants.find(({ player }) => player === caller.player);
  // Anybody may try to sign up, so a refusal must tell no more than has aired.
  const known = aired(facts, now());
  if (!entrant) {
    if (dropOut) throw new HttpError(409, 'You have not entered this event');
    if (!tournament.terms.isSignUpOpen) throw new HttpError(409, 'Sign-up for this event is closed');
    entrant = newEntrant(known, name ?? caller.name, { player: caller.player });
  }

  if (name !== undefined && name !== entrant.name) {
    if (entrant.name && hasBeenPaired(known.tournament, entrant))
      throw new HttpError(409, 'You have played under your name, so only the organiser can change it');
    entrant = named(tournament, entrant, name);
  }
  if (checkIn !== undefined) entrant = withCheckIn(tournament, entrant, checkIn);
  if (dropOut !== undefined && dropOut !== hasDroppedOut(entrant)) {
    if (entrant.isBarred)
      throw new HttpError(409, 'The organiser dropped you, so only the organiser can bring you back');
    entrant = withDropOut(facts, entrant, dropOut);
  }
  const change = list ? withList(tournament, entrant, list, demands) : withEntrant(tournament, entrant);
  return keepingEnd(facts, change, known);
}

function withReview(
  entrant: StoredEntrant,
  review: Extract<EntrantAction, { action: 'accept' | 'send-back' }>,
): StoredEntrant {
  const { action, system, note, version } = review;
  const isMeant = (list: StoredList): boolean => list.system === (system ?? list.system);
  if (entrant.bot) throw new HttpError(409, 'A bot’s list cannot be reviewed');
  if (!entrant.lists.some(isMeant)) throw new HttpError(409, `${nameOf(entrant)} has handed in no such list`);
  if (version !== undefined && !entrant.lists.some((list) => isMeant(list) && list.file === version))
    throw new HttpError(409, `${nameOf(entrant)} has handed in another list since. Read that one first`);
  const verdict =
    action === 'accept'
      ? ({ status: 'accepted', note: undefined } as const)
      : ({ status: 'sent-back', note } as const);
  return { ...entrant, lists: entrant.lists.map((list) => (isMeant(list) ? { ...list, ...verdict } : list)) };
}

function without(tournament: StoredTournament, { id }: StoredEntrant): StoredTournament {
  const { entrants, campaign } = tournament;
  return {
    ...tournament,
    entrants: entrants.filter((each) => each.id !== id),
    campaign: campaign && {
      ...campaign,
      offers: campaign.offers.filter(({ from, to }) => from !== id && to !== id),
    },
  };
}

function act(facts: Facts, entrant: StoredEntrant, request: EntrantAction): Change {
  const { tournament } = facts;
  switch (request.action) {
    case 'accept':
    case 'send-back':
      if (request.action === 'send-back' && tournament.campaign && hasBeenPaired(tournament, entrant))
        throw new HttpError(
          409,
          'A crew that has been paired changes only by play, so it cannot be sent back',
        );
      return withEntrant(tournament, withReview(entrant, request));
    case 'check-in':
      return withEntrant(tournament, withCheckIn(tournament, entrant, request.on ?? true));
    case 'rename':
      return withEntrant(tournament, named(tournament, entrant, request.name));
    case 'drop':
      return withEntrant(tournament, { ...withDropOut(facts, entrant, true), isBarred: true });
    case 'reinstate':
      if (isGone(entrant))
        throw new HttpError(409, `${nameOf(entrant)} no longer has a player, so cannot come back`);
      return withEntrant(tournament, { ...withDropOut(facts, entrant, false), isBarred: false });
    case 'spare': {
      const isSpare = request.on ?? true;
      if (isSpare && tournament.campaign) throw new HttpError(409, 'A campaign has no spares');
      if (isSpare !== entrant.isSpare && hasBeenPaired(tournament, entrant))
        throw new HttpError(
          409,
          `${nameOf(entrant)} has been paired, so cannot become or stop being a spare`,
        );
      return withEntrant(tournament, { ...entrant, isSpare });
    }
    case 'remove':
      if (hasBeenPaired(tournament, entrant))
        throw new HttpError(409, `${nameOf(entrant)} has been paired, so can be dropped but not removed`);
      return { tournament: without(tournament, entrant) };
  }
}

/** What the organiser does about one entrant. */
export function manage(facts: Facts, id: string, request: EntrantAction): Change {
  const entrant = entrantIn(facts.tournament, id);
  const change = act(facts, entrant, request);
  const isUndoing = request.action === 'reinstate' && hasJustLeft(facts.tournament, entrant);
  return isUndoing ? change : keepingEnd(facts, change);
}

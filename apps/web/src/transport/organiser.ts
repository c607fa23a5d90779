import type { Force } from '@sandtable/engine';
import type {
  CreatedTournament,
  DraftRequest,
  EntrantAction,
  ListView,
  NewTournament,
  OrganiserView,
  TermsRequest,
} from '@sandtable/protocol';
import { organiserSecret, rememberOrganiserSecret } from '../storage/organising.ts';
import { takeSecretFromAddress } from '../storage/seats.ts';
import { call, hasStatus } from './call.ts';
import { ensurePlayer } from './me.ts';
import { getList, tournamentPath } from './tournaments.ts';
import { untilAnswered } from './until-answered.ts';

function asOrganiser(id: string, route: string, body = {}, signal?: AbortSignal): Promise<OrganiserView> {
  return call(`${tournamentPath(id)}/${route}`, { ...body, secret: organiserSecret(id) }, signal);
}

/** The secret is made by the caller, so a repeat after a lost answer gives the same event. Resolves with its id. */
export async function createTournament(tournament: NewTournament & { secret: string }): Promise<string> {
  // The event belongs to this browser's player, whose other devices can then run it.
  await ensurePlayer();
  const { id } = await call<CreatedTournament>('events', tournament);
  rememberOrganiserSecret(id, tournament.secret);
  return id;
}

/** The server gives the whole link only to a browser that has shown it the right secret. */
export function hasOwnLink({ links }: OrganiserView): boolean {
  return new URL(links.organiser).hash !== '';
}

/** Moves a link's secret out of the address bar. A mangled link must not evict a good secret, so one that is kept stays unless it is wrong. */
export async function takeOrganiserLink(id: string): Promise<void> {
  const kept = organiserSecret(id);
  let secret = kept;
  takeSecretFromAddress(id, (_, given) => {
    secret = given;
  });
  if (!secret || secret === kept) return;
  const isGood = kept && (await untilAnswered(() => getOrganiserView(id)).then(hasOwnLink, () => false));
  if (!isGood) rememberOrganiserSecret(id, secret);
}

export function getOrganiserView(id: string, signal?: AbortSignal): Promise<OrganiserView> {
  return asOrganiser(id, 'organiser', {}, signal);
}

export function changeTerms(id: string, changes: TermsRequest): Promise<OrganiserView> {
  return asOrganiser(id, 'terms', changes);
}

export function addBot(id: string, bot: string): Promise<OrganiserView> {
  return asOrganiser(id, 'entrants', { bot });
}

export function actOnEntrant(id: string, entrant: string, action: EntrantAction): Promise<OrganiserView> {
  return asOrganiser(id, `entrants/${entrant}`, action);
}

export function readList(id: string, entrant: string, list: ListView): Promise<Force> {
  return getList(id, entrant, list, { secret: organiserSecret(id) });
}

/** With no change, it pairs the next round for review. */
export function draftRound(id: string, change: DraftRequest = {}): Promise<OrganiserView> {
  return asOrganiser(id, 'draft', change);
}

/** The round's number makes a repeat harmless. */
export function publishRound(id: string, round: number): Promise<OrganiserView> {
  return asOrganiser(id, 'rounds', { round });
}

/** The tactician takes a crew's Story Phase and its steps before a game. */
export function finishForCrew(id: string, entrant: string): Promise<OrganiserView> {
  return asOrganiser(id, `crews/${entrant}/finish`);
}

export function finishTournament(id: string): Promise<OrganiserView> {
  return asOrganiser(id, 'finish');
}

/** Only for an event that has not started. */
export async function removeTournament(id: string): Promise<void> {
  await asOrganiser(id, 'remove').catch((error: unknown) => {
    // It is gone already: by another device, or by a request whose answer was lost.
    if (!hasStatus(error, 404)) throw error;
  });
}

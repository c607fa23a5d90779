import type { Refusal, Seat } from '@sandtable/engine';
import { type Choice, FIRST, findForce, findLayout, pickRival } from './choices.ts';
import { chooseClock } from './clocks.ts';
import type { Lobby, OutOfTime, SeatSetup } from './lobby-state.ts';
import {
  type Context,
  isHeldBy,
  type Match,
  type Outcome,
  refuse,
  seatOf,
  type Update,
  withSeatSetup,
} from './match.ts';
import { extractPictures } from './pictures.ts';
import { start } from './play.ts';
import { hashSecret, newSecret } from './secrets.ts';
import { type Settings, withSettings } from './settings.ts';

// A game waits only when two people play, and then the host is alone in it, in the first seat.
const HOST: Seat = 0;
const GUEST: Seat = 1;

export const SEAT_TAKEN = refuse('Both seats in this game are taken');
export const WRONG_INVITATION = refuse('This invitation is not valid. Ask the host for a new link');
export const GAME_CHANGED = refuse('The host has just changed the game. Look it over, and press Join again');
export const STARTED = refuse('The game has already started');

export const NO_HOST = refuse('This game is part of an event, so only its organiser decides that');

export interface Choices {
  readonly name?: string;
  readonly force?: Choice;
  readonly layout?: Choice;
  readonly clockMinutes?: number;
  readonly clockDays?: number;
  readonly outOfTime?: OutOfTime;
  readonly location?: string;
  readonly settings?: Settings;
  readonly trusts?: boolean;
}

export interface Guest extends Pick<Choices, 'name' | 'force' | 'trusts'> {
  readonly invitation: string;
  /** The secret that will hold the seat. */
  readonly secret: string;
  readonly share?: string;
  /** The edition of the lobby that they have seen, and are agreeing to. */
  readonly edition?: number;
}

/** Says why someone may not come to a lobby, if they may not. `secret` is the one that they would take the seat with. */
export type Gate = (match: Match, secret?: string) => Refusal | undefined;

export function byInvitation(invitation: string): Gate {
  return ({ lobby }) => {
    if (!lobby.invitation) return SEAT_TAKEN;
    return lobby.invitation.hash === hashSecret(invitation) ? undefined : WRONG_INVITATION;
  };
}

export function editionOf({ edition = 0 }: Lobby): number {
  return edition;
}

/** Marks the terms as changed, so that a guest must look at them again, even one who has applied. */
export function reopened(lobby: Lobby): Lobby {
  return { ...lobby, edition: editionOf(lobby) + 1, applicant: undefined };
}

function waiting(match: Match, changed: Lobby): Update {
  const { lobby, pictures } = extractPictures(changed);
  return { match: { ...match, lobby }, pictures };
}

/** What a guest agrees to, in a form that can be compared. */
function termsOf({ chairs, scenario, layout, clockMinutes, clockDays, outOfTime, location }: Lobby): string {
  return JSON.stringify([
    chairs[HOST].force,
    scenario.settings,
    layout,
    clockMinutes,
    clockDays,
    outOfTime,
    location,
  ]);
}

/** The host's choices, which can change until the guest joins. */
export function choose(match: Match, choices: Choices, { system }: Context): Outcome {
  if (match.lobby.fixture) return NO_HOST;
  if (match.play) return STARTED;
  const before = match.lobby;
  const host = before.chairs[HOST];
  const force = findForce(system, HOST, choices.force, host.force);
  if (force.refusal) return force;
  const layout = findLayout(system, before.scenario, choices.layout, before.layout);
  if (layout.refusal) return layout;
  const adjusted = withSettings(before, choices.settings);
  if (adjusted.refusal) return adjusted;
  const clock = chooseClock(before, choices);
  if (clock.refusal) return clock;
  const { name = host.name, location = before.location } = choices;

  let lobby = withSeatSetup(before, HOST, { name, force: force.item, trusts: choices.trusts ?? host.trusts });
  lobby = withSeatSetup(lobby, GUEST, { force: pickRival(system, GUEST, force.item, FIRST) });
  const changed = waiting(match, {
    ...lobby,
    ...adjusted.item,
    ...clock.item,
    layout: layout.item,
    location,
  });
  if (termsOf(changed.match.lobby) === termsOf(before)) return changed;
  return { ...changed, match: { ...match, lobby: reopened(changed.match.lobby) } };
}

/** Withdraws the invitation in favour of a new one. */
export function renewInvitation(match: Match, secret: string): Outcome {
  const { lobby } = match;
  if (lobby.fixture) return NO_HOST;
  if (!lobby.invitation) return STARTED;
  const invitation = { hash: hashSecret(secret), serial: lobby.invitation.serial + 1 };
  return waiting(match, { ...lobby, invitation, applicant: undefined });
}

function seatGuest({ id, lobby }: Match, guest: SeatSetup, context: Context): Update {
  const full = extractPictures(
    withSeatSetup({ ...lobby, invitation: null, challenge: undefined, applicant: undefined }, GUEST, guest),
  );
  return { ...start(id, full.lobby, context), pictures: full.pictures };
}

/**
 * Seats the guest and starts the game, unless their force is their own: the host sees that first, and must `admit`
 * them. A guest who asks again with the same secret is welcome again.
 */
export function join(
  match: Match,
  guest: Guest,
  context: Context,
  gate = byInvitation(guest.invitation),
): Outcome {
  if (seatOf(match, guest.secret) === GUEST) return { match };
  const { lobby } = match;
  const barred = gate(match, guest.secret);
  if (barred) return barred;
  if (seatOf(match, guest.secret) === HOST) return refuse('Each seat needs a secret of its own');
  if ((guest.edition ?? editionOf(lobby)) !== editionOf(lobby)) return GAME_CHANGED;
  const force = findForce(context.system, GUEST, guest.force, lobby.chairs[GUEST].force);
  if (force.refusal) return force;

  const setup: SeatSetup = {
    occupant: { kind: 'human', secretHash: hashSecret(guest.secret) },
    name: guest.name ?? '',
    force: force.item,
    share: guest.share ?? '',
    rematchShare: null,
    ...(guest.trusts && { trusts: true }),
  };
  if (!force.item.custom) return seatGuest(match, setup, context);
  return waiting(match, { ...lobby, applicant: { ...setup, id: newSecret() } });
}

/** The host's answer to the applicant whose list they were shown. */
export function admit(match: Match, applicantId: string, agrees: boolean, context: Context): Outcome {
  if (match.play) return STARTED;
  const { applicant } = match.lobby;
  if (applicant?.id !== applicantId) return refuse('That list has been withdrawn');
  const { id: _id, ...setup } = applicant;
  return agrees ? seatGuest(match, setup, context) : waiting(match, { ...match.lobby, applicant: undefined });
}

/** Does nothing unless the applicant is still the one whose secret began with this hash. */
export function withdraw(match: Match, originalHash: string): Outcome {
  const { lobby } = match;
  const isTheirs = lobby.applicant && isHeldBy(lobby.applicant, originalHash);
  return isTheirs ? waiting(match, { ...lobby, applicant: undefined }) : { match };
}

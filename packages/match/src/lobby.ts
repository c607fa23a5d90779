import { forcesFor, type Seat } from '@sandtable/engine';
import { FIRST, lookUp, lookUpForce, pickRival } from './choices.ts';
import { type Context, type Match, type Outcome, refuse, seatOf, withChair } from './match.ts';
import { start } from './play.ts';
import { hashSecret } from './secrets.ts';

// A game waits only when two people play, and then the host is alone in it, in the first seat.
const HOST: Seat = 0;
const GUEST: Seat = 1;

export const SEAT_TAKEN = refuse('Both seats in this game are taken');
export const WRONG_INVITATION = refuse('This invitation is not valid. Ask the host for a new link');
const STARTED = refuse('The game has already started');

export interface Choices {
  readonly name?: string;
  readonly force?: string;
  readonly layout?: string;
  readonly clockMinutes?: number;
}

export interface Guest extends Pick<Choices, 'name' | 'force'> {
  readonly invitation: string;
  /** The secret that will hold the seat. */
  readonly secret: string;
  readonly share?: string;
}

/** The host's choices, which can change until the guest joins. */
export function choose(match: Match, choices: Choices, context: Context): Outcome {
  if (match.play) return STARTED;
  const { scenario, chairs } = match.lobby;
  const { forces } = context.system;
  const force = lookUpForce(forces, HOST, choices.force, chairs[HOST].force);
  if (force.refusal) return force;
  const layout = lookUp('layout', scenario.layouts, choices.layout, match.lobby.layout);
  if (layout.refusal) return layout;

  let lobby = withChair(match.lobby, HOST, { name: choices.name ?? chairs[HOST].name, force: force.item });
  lobby = withChair(lobby, GUEST, { force: pickRival(forcesFor(forces, GUEST), force.item, FIRST) });
  return {
    match: {
      ...match,
      lobby: { ...lobby, layout: layout.item, clockMinutes: choices.clockMinutes ?? lobby.clockMinutes },
    },
  };
}

/** Withdraws the invitation in favour of a new one. */
export function renewInvitation(match: Match, secret: string): Outcome {
  const { lobby } = match;
  if (!lobby.invitation) return STARTED;
  const invitation = { hash: hashSecret(secret), serial: lobby.invitation.serial + 1 };
  return { match: { ...match, lobby: { ...lobby, invitation } } };
}

/** Seats the guest and starts the game. A guest who asks again with the same secret is welcome again. */
export function join(match: Match, guest: Guest, context: Context): Outcome {
  if (seatOf(match, guest.secret) === GUEST) return { match };
  const { invitation, chairs } = match.lobby;
  if (!invitation) return SEAT_TAKEN;
  if (invitation.hash !== hashSecret(guest.invitation)) return WRONG_INVITATION;
  if (seatOf(match, guest.secret) === HOST) return refuse('Each seat needs a secret of its own');
  const force = lookUpForce(context.system.forces, GUEST, guest.force, chairs[GUEST].force);
  if (force.refusal) return force;

  const lobby = withChair({ ...match.lobby, invitation: null }, GUEST, {
    occupant: { kind: 'human', secretHash: hashSecret(guest.secret) },
    name: guest.name ?? '',
    force: force.item,
    share: guest.share ?? '',
  });
  return start(match.id, lobby, context);
}

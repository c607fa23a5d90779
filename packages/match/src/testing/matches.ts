import type { Command, Seat } from '@sandtable/engine';
import { diceStream } from '@sandtable/record';
import { join } from '../lobby.ts';
import type { Context, Match, Outcome } from '../match.ts';
import { createMatch, type MatchOptions } from '../new-match.ts';
import { submit } from '../play.ts';
import { dash } from './dash.ts';

export const context: Context = {
  version: 'test',
  system: dash,
  dice: diceStream,
  random: () => 0.99,
  time: 1000,
  arrivedAt: 1000,
  outages: [],
};
export const GUEST_SECRET = 'the-guest-secret';

export function accepted<T extends Outcome>(outcome: T) {
  if (outcome.refusal) throw new Error(`Refused: ${outcome.refusal.text}`);
  return outcome as Exclude<T, { refusal: object }>;
}

export function create(plan: MatchOptions = {}) {
  return accepted(createMatch(dash.scenarios[0], plan, context));
}

export function started() {
  const { match, secrets } = create();
  return accepted(join(match, { invitation: secrets.invitation, secret: GUEST_SECRET }, context));
}

export function send(match: Match, seat: Seat, command: Command): Outcome {
  return submit(match, seat, match.play.revision, command, context);
}

/** The match after these commands, each from the seat that is awaited. */
export function played(match: Match, ...commands: Command[]): Match {
  return commands.reduce(
    (now, command) => accepted(send(now, now.play.state.awaiting.seat, command)).match,
    match,
  );
}

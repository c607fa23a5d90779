import { type Gate, NO_HOST, STARTED } from './lobby.ts';
import type { Lobby } from './lobby-state.ts';
import { type Context, isHeldBy, type Match, type Outcome, refuse } from './match.ts';
import { hashSecret } from './secrets.ts';

/** It does not say which, since that would tell a delayed audience whether play had begun. */
export const NOT_OPEN = refuse(
  'This challenge is no longer open: somebody else has taken it, or it has been withdrawn',
);

/** Whether its players must be at the table together. */
export function isLive({ clockDays }: Lobby): boolean {
  return !clockDays;
}

/** Lets anyone take the open seat. The invitation goes on working. */
export function postChallenge(match: Match, { time }: Context): Outcome {
  if (match.lobby.fixture) return NO_HOST;
  if (match.play) return STARTED;
  return { match: { ...match, lobby: { ...match.lobby, challenge: { postedAt: time } } } };
}

/** The lobby stays, and so does a taker whose force the host has yet to answer. */
export function withdrawChallenge(match: Match): Outcome {
  if (match.play) return STARTED;
  if (!match.lobby.challenge) return { match };
  return { match: { ...match, lobby: { ...match.lobby, challenge: undefined } } };
}

/** The first taker has the seat, even while the host is still looking at their force. */
export const byChallenge: Gate = (match, secret) => {
  const { challenge, applicant } = match.lobby;
  const isFree = !applicant || (secret !== undefined && isHeldBy(applicant, hashSecret(secret)));
  return challenge && isFree ? undefined : NOT_OPEN;
};

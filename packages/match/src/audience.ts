import { lastMove } from './history.ts';
import { reopened } from './lobby.ts';
import type { Audience } from './lobby-state.ts';
import { type Match, type Outcome, refuse } from './match.ts';

const MOST_MUTED = 1000;

export interface AudienceChoices extends Partial<Omit<Audience, 'muted'>> {
  readonly mute?: string;
  readonly unmuteAll?: boolean;
}

function withChoices(audience: Audience, choices: AudienceChoices): Audience {
  const muted = choices.unmuteAll ? [] : audience.muted;
  return {
    delaySeconds: choices.delaySeconds ?? audience.delaySeconds,
    public: choices.public ?? audience.public,
    chat: choices.chat ?? audience.chat,
    muted: choices.mute ? [...new Set([...muted, choices.mute])] : muted,
  };
}

/**
 * For the host. The delay is fixed once play begins, since shortening it would show what the players took to be hidden.
 * Until then, it and the listing are among the terms that a guest agrees to.
 */
export function chooseAudience(match: Match, choices: AudienceChoices): Outcome {
  const { lobby, play } = match;
  const audience = withChoices(lobby.audience, choices);
  const changesDelay = audience.delaySeconds !== lobby.audience.delaySeconds;
  if (play && changesDelay) return refuse('The delay cannot change once play has begun');
  if (audience.muted.length > MOST_MUTED)
    return refuse('Too many viewers are muted. Turn their chat off instead');
  const changesTerms = !play && (changesDelay || audience.public !== lobby.audience.public);
  return { match: { ...match, lobby: { ...(changesTerms ? reopened(lobby) : lobby), audience } } };
}

/** When the audience may know of something that happened at a time. */
export function airTime({ lobby }: Match, time: number): number {
  return time + 1000 * lobby.audience.delaySeconds;
}

/** When the audience may know each thing that the lobby has a time for. */
export function lobbyAirTimes(match: Match): number[] {
  const { rematchTime, fixture } = match.lobby;
  const times = [rematchTime, fixture?.closedAt, ...(fixture?.arrivals.map((each) => each?.time) ?? [])];
  return [
    ...times.flatMap((time) => (time ? airTime(match, time) : [])),
    ...(fixture ? [fixture.airsAt] : []),
  ];
}

/** A public game that has had no move for this long is no longer live. */
export const LIVE_MS = 60 * 60 * 1000;

/** The time until which the game may be listed among the live public games. Null if it is not listed. */
export function listedUntil(match: Match): number | null {
  const { lobby, play } = match;
  if (!lobby.audience.public || !play) return null;
  return play.state.result ? airTime(match, lastMove(play).time) : airTime(match, play.time) + LIVE_MS;
}

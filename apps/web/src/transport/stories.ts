import type { SavedForce, StoryStanding } from '@sandtable/protocol';
import { secretsFor } from '../storage/seats.ts';
import { gamePath } from './api.ts';
import { call } from './call.ts';

export function savedForceAt(key: string): SavedForce {
  return { key, timezoneOffset: new Date().getTimezoneOffset() };
}

export function getStory(id: string): Promise<StoryStanding> {
  return call(`${gamePath(id)}/story`, { secret: secretsFor(id)[0] });
}

/** Has a saved force stand for the one in a seat, from this game on. `told` are games that its story must not get. */
export function adoptForce(
  id: string,
  key: string,
  { secret = secretsFor(id)[0], told }: { secret?: string; told?: readonly string[] } = {},
): Promise<StoryStanding> {
  return call(`${gamePath(id)}/story`, { secret, savedForce: savedForceAt(key), told });
}

import type { ChallengeList } from '@sandtable/protocol';
import { secretsFor } from '../storage/seats.ts';
import { gamePath } from './api.ts';
import { call } from './call.ts';

export function listChallenges(): Promise<ChallengeList> {
  return call('challenges');
}

/** Puts the host's lobby on the front page, for anyone to join. */
export async function postChallenge(id: string): Promise<void> {
  await call(`${gamePath(id)}/challenge`, { secret: secretsFor(id)[0] });
}

export async function withdrawChallenge(id: string): Promise<void> {
  await call(`${gamePath(id)}/challenge/withdraw`, { secret: secretsFor(id)[0] });
}

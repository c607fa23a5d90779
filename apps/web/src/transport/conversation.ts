// A would-be guest is known in a lobby's chat by the secret that they would take the seat with.
import type { ChatLine, Conversation } from '@sandtable/protocol';
import { randomToken } from '../browser/random.ts';
import { offeredSecret, rememberOffer } from '../storage/seats.ts';
import { gamePath } from './api.ts';
import { call } from './call.ts';

async function converse(id: string, body: object): Promise<readonly ChatLine[]> {
  return (await call<Conversation>(`${gamePath(id)}/conversation`, body)).lines;
}

export async function readConversation(id: string, invitation: string): Promise<readonly ChatLine[]> {
  const secret = offeredSecret(id);
  return secret ? converse(id, { invitation, secret }) : [];
}

/** Resolves with the whole conversation. */
export function sayToHost(
  id: string,
  invitation: string,
  line: { name: string; text: string },
): Promise<readonly ChatLine[]> {
  const secret = offeredSecret(id) ?? randomToken();
  rememberOffer(id, secret);
  return converse(id, { ...line, invitation, secret });
}

import { organiserBody } from '@sandtable/protocol/tournament-requests';
import type { Request } from 'express';
import type { StoredTournament } from '../storage/tournaments.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { Callers } from './callers.ts';

/** The event at `id`, if the request has its secret in its body or comes from its maker. */
export async function organisedAt(
  { tournaments, callers }: { readonly tournaments: Tournaments; readonly callers: Callers },
  request: Request,
  id = String(request.params.id),
): Promise<StoredTournament> {
  const { secret } = organiserBody.parse(request.body ?? {});
  return tournaments.organised(id, { secret, player: (await callers.find(request))?.player });
}

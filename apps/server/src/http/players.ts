import { pipeline } from 'node:stream/promises';
import type { Me, NewPlayer } from '@sandtable/protocol';
import { deletionBody, playerBody } from '@sandtable/protocol/player-requests';
import { Router } from 'express';
import { HttpError } from '../common/http-error.ts';
import type { Games } from '../games/games.ts';
import type { Guards } from '../limits/guards.ts';
import { SCRIPT_LABEL } from '../players/devices.ts';
import { downloadOf } from '../players/download.ts';
import { hasSomething } from '../players/parts.ts';
import type { Caller } from '../players/players.ts';
import { removePlayer } from '../players/removal.ts';
import { commit } from '../storage/commit.ts';
import { findPlayer, setName } from '../storage/players.ts';
import { hasAnyTournament } from '../storage/tournament-queries.ts';
import type { Callers } from './callers.ts';

/** Making a player, and what they may know and change about themselves. */
export function playerRoutes(games: Games, callers: Callers, guards: Guards): Router {
  const { players } = callers;
  const { db } = players;
  const api = Router();

  async function describe({ player, name }: Caller): Promise<Me> {
    return {
      id: player,
      name,
      hasSomethingToLose: await hasSomething(db, player),
      hasEvents: await hasAnyTournament(db, player),
      recoveryLinkMadeAt: (await findPlayer(db, player))?.recovery_made_at ?? null,
    };
  }

  api.post('/players', async (request, response) => {
    const { name = '' } = playerBody.parse(request.body ?? {});
    await guards.newPlayers.spend(request);
    const { player, key } = await players.create(name, SCRIPT_LABEL);
    response.status(201).json({ id: player, secret: key } satisfies NewPlayer);
  });

  // A page asks this of every visitor, and browsers log each 401 as an error.
  api.get('/whoami', async (request, response) => {
    const caller = await callers.find(request);
    response.json({ player: caller ? await describe(caller) : null });
  });

  api.get('/me', async (request, response) => {
    response.json(await describe(await callers.require(request)));
  });

  api.post('/me', async (request, response) => {
    const { name } = playerBody.parse(request.body ?? {});
    const caller = await callers.ensure(request, name);
    if (name !== undefined && name !== caller.name) await commit(db, [setName(db, caller.player, name)]);
    response.json(await describe({ ...caller, name: name ?? caller.name }));
  });

  api.get('/me/download', async (request, response) => {
    const caller = await callers.require(request);
    await guards.downloads.spend(request);
    await pipeline(downloadOf(db, caller), response.attachment('sandtable-player.json')).catch(
      (error: unknown) => players.logger.warn({ err: error }, 'A player’s download was cut short'),
    );
  });

  api.post('/me/delete', async (request, response) => {
    const { player } = await callers.require(request);
    if (deletionBody.parse(request.body).id !== player)
      throw new HttpError(409, 'That is not this key’s player, so nothing was deleted');
    await removePlayer(db, player);
    await games.revocations.enforce();
    callers.takeKey(request);
    players.logger.info({ player }, 'A player was deleted');
    response.json({ id: player });
  });

  return api;
}

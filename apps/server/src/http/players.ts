import type { Me, NewPlayer } from '@sandtable/protocol';
import { playerBody } from '@sandtable/protocol/player-requests';
import { Router } from 'express';
import type { Guards } from '../limits/guards.ts';
import { SCRIPT_LABEL } from '../players/devices.ts';
import { hasSomething } from '../players/parts.ts';
import type { Caller } from '../players/players.ts';
import { recoveryMadeAt, renamePlayer } from '../storage/players.ts';
import type { Callers } from './callers.ts';

/** Making a player, and what they may know and change about themselves. */
export function playerRoutes(callers: Callers, guards: Guards): Router {
  const { players } = callers;
  const { db } = players;
  const api = Router();

  async function describe({ player, name }: Caller): Promise<Me> {
    return {
      id: player,
      name,
      hasSomethingToLose: await hasSomething(db, player),
      recoveryLinkMadeAt: await recoveryMadeAt(db, player),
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
    if (name !== undefined) await renamePlayer(db, caller.player, name);
    response.json(await describe({ ...caller, name: name ?? caller.name }));
  });

  return api;
}

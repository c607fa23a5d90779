import { NO_SUCH_GAME } from '@sandtable/protocol';
import { gamesToRecheck, rememberStatus } from '../../storage/game-keys.ts';
import { getGame } from '../../transport/api.ts';

const IN_ONE_VISIT = 4;

/** Looks up a few games that this browser has not heard of for long, so that deleted ones' keys get removed. */
export async function forgetDeletedGames(): Promise<void> {
  for (const id of gamesToRecheck().slice(0, IN_ONE_VISIT)) {
    await getGame(id).then(
      () => rememberStatus(id, 'found'),
      (error: Error) => error.message === NO_SUCH_GAME && rememberStatus(id, 'missing'),
    );
  }
}

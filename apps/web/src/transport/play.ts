import { opponent } from '@sandtable/engine';
import type { Answer } from '@sandtable/protocol';
import { commitToRematch } from '../storage/dice-commitments.ts';
import { Session } from './session.ts';
import type { Connection, PlayerRequest } from './store.ts';
import { throttlePointer } from './throttle.ts';

/** Takes this browser's seat in a game, and keeps it until closed. */
export function connectAsPlayer(id: string): Connection {
  const session = new Session(id);
  const { store } = session;

  function ask(request: PlayerRequest): Promise<Answer> {
    const [match, seat] = [store.match.peek(), store.seat.peek()];
    if (request.type === 'rematch' && match && seat !== null) {
      const accepts = match.seats[opponent(seat)].rematchShareHash ?? undefined;
      return session.ask({ ...request, share: commitToRematch(match, seat).share, accepts });
    }
    const stamped = { ...request, revision: match?.revision ?? 0 };
    return session.ask(stamped);
  }

  const sendPointer = throttlePointer((pointer) => session.sendPointer(pointer));
  return {
    store,
    player: { ask, sendPointer },
    look: (isLooking) => session.look(isLooking),
    close: () => session.close(),
  };
}

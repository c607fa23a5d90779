import { opponent, type Seat } from '@sandtable/engine';
import type { Answer, MatchView } from '@sandtable/protocol';
import { commitToRematch } from '../storage/dice-commitments.ts';
import { Session } from './session.ts';
import type { Connection, PlayerRequest } from './store.ts';
import { throttlePointer } from './throttle.ts';

/** Takes this browser's seat in a game, and keeps it until closed. */
export function connectAsPlayer(id: string): Connection {
  const session = new Session(id);
  const { store } = session;

  async function askRematch(match: MatchView, seat: Seat): Promise<Answer> {
    const accepts = match.seats[opponent(seat)].rematchShareHash ?? undefined;
    const answer = await session.ask({ type: 'rematch', share: commitToRematch(match, seat).share, accepts });
    // To accept with a changed list cancels their request. We then make our own, which shows them the list.
    const after = store.match.peek();
    const isCancelled =
      accepts && !answer.refusal && after?.seats.every(({ rematchShareHash }) => rematchShareHash === null);
    return isCancelled && after && !after.rematch ? askRematch(after, seat) : answer;
  }

  function ask(request: PlayerRequest): Promise<Answer> {
    const [match, seat] = [store.match.peek(), store.seat.peek()];
    if (request.type === 'rematch' && match && seat !== null) return askRematch(match, seat);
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

import { SEATS } from '@sandtable/engine';
import type { GameController } from '../../controller/game-controller.ts';

/** A player's open request for a rematch, their own or their opponent's, and a sentence that says so. */
export function rematchRequest(controller: GameController): { isOwn: boolean; text: string } | undefined {
  const { seats, rematch } = controller.match.value;
  const asker = SEATS.find((seat) => seats[seat].rematchShareHash !== null);
  if (!controller.player || rematch || asker === undefined) return undefined;
  const isOwn = asker === controller.store.seat.value;
  const who = isOwn ? 'You have' : `${controller.nameOf(asker)} has`;
  return {
    isOwn,
    text: `${who} asked for a rematch${seats[asker].rematchForce ? ', with a changed list' : ''}`,
  };
}

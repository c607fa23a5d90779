import type { Seat } from '@sandtable/engine';
import type { GameController } from '../../../controller/game-controller.ts';

interface SideNames {
  readonly title: string;
  readonly subtitle: string;
  /** Whether the title is the player's name, and not the force's. */
  readonly isPlayer: boolean;
}

/** What a side is called on air. An event's standings and pairings know it by its player. */
export function sideNames({ state, match }: GameController, seat: Seat): SideNames {
  const { seats, fixture } = match.value;
  const [player, force] = [seats[seat].name, state.value.sides[seat].name];
  return fixture && player
    ? { title: player, subtitle: force, isPlayer: true }
    : { title: force, subtitle: player, isPlayer: false };
}

import type { GameState, Seat } from '@sandtable/engine';
import {
  ATTACKER,
  type DisksState,
  nameCard,
  orderOfPlay,
  type Profile,
  type Unit,
} from '@sandtable/systems/disks';

/** Each with its heading where room is short. */
export const STATS = [
  { key: 'cost', name: 'Cost', short: 'Cost' },
  { key: 'initiative', name: 'Initiative', short: 'Init' },
  { key: 'pace', name: 'Pace', short: 'Pace' },
  { key: 'brawlin', name: 'Brawlin’', short: 'Brawl' },
  { key: 'vitality', name: 'Vitality', short: 'Vit' },
  { key: 'influence', name: 'Influence', short: 'Infl' },
] as const satisfies readonly { key: keyof Profile; name: string; short: string }[];

export function unitsOf(state: GameState): Unit[] {
  return Object.values((state as DisksState).pieces);
}

/** The kinds that come from Raven's chart, and not from a gang stack. */
export const CONJURED = { whirlwind: 'Whirlwind', 'prairie-tick': 'Prairie Tick' } as const;

export function isConjured({ kind }: Unit): boolean {
  return kind in CONJURED;
}

export function isInStack(unit: Unit): boolean {
  return !unit.at && !unit.dead && !isConjured(unit);
}

export function describeSide(state: GameState, seat: Seat): string {
  const inPlay = unitsOf(state).filter((unit) => unit.seat === seat && unit.at);
  return `${inPlay.length} in play`;
}

export function pinnersOf(state: GameState, { id }: Unit): Unit[] {
  return unitsOf(state).filter(({ at, pins }) => at && pins === id);
}

/** What keeps a unit from acting, or null if nothing does. */
export function standing(state: GameState, unit: Unit): string | null {
  if (unit.dead) return unit.kind === 'whirlwind' ? 'Spent' : 'Dead';
  if (!unit.at) return 'In the gang stack';
  if (pinnersOf(state, unit).length > 0) return 'Pinned';
  if (unit.pins) return 'Pinning';
  return unit.booted ? 'Booted' : null;
}

/** The log has only the defence's cards. */
export function describeDeal(state: GameState): string[] {
  return orderOfPlay(state as DisksState).flatMap(({ seat, name, card }) =>
    seat === ATTACKER && card ? `${name} has ${nameCard(card)}.` : [],
  );
}

import type { Points, Priced } from '@sandtable/engine';
import { sum } from '../common/sum.ts';
import type { OpenForce } from './scenario.ts';
import type { Card, OpenState } from './state.ts';
import { membersOf } from './units.ts';

function totalOf(cards: readonly (Card | undefined)[]): number | null {
  const stated = cards.flatMap((card) => card?.points ?? []);
  return stated.length > 0 ? sum(stated, (each) => each) : null;
}

/** A unit is destroyed once all its models are casualties. One whose cards state no points counts as 1. */
function priced(state: OpenState, unit: string): Priced {
  const members = membersOf(state, unit);
  const cards = [...new Set(members.map(({ card }) => state.cards[card]))];
  return { points: totalOf(cards) ?? 1, isDestroyed: members.every(({ away }) => away === 'casualty') };
}

export const points: Points = {
  name: 'points',
  sizes: [500, 1000, 1500, 2000],
  ofForce: (force) => totalOf((force as OpenForce).units.flatMap((unit) => [unit, ...(unit.others ?? [])])),
  ofUnits(game, seat) {
    const state = game as OpenState;
    const own = Object.values(state.pieces).filter((piece) => piece.seat === seat);
    return [...new Set(own.map(({ unit }) => unit))].map((unit) => priced(state, unit));
  },
};

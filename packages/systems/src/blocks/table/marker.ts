import type { GameState, Piece, PieceId, Seat } from '@sandtable/engine';
import { perState } from '@sandtable/engine';
import { inches, type Point } from '@sandtable/geometry';
import { NEW_TOKEN } from '../../common/ground.ts';
import { sum } from '../../common/sum.ts';
import { type MarkerLook, type MarkerSet, spotsOf } from '../params.ts';
import { capitalised } from '../terms.ts';

/** A token that a scenario's blocks are about. */
export interface Marker extends Piece {
  readonly kind: 'marker';
  readonly seat: null;
  /** The id of its set, in the scenario's `markers`. */
  readonly set: string;
  readonly look: MarkerLook;
  readonly owner: Seat | null;
  readonly value: number | null;
  /** Its value is worth showing on it, as it is not just the usual 1. */
  readonly showsValue?: true;
  readonly isNominated?: true;
  readonly counters: number;
  /** A system may leave a carried marker on the table, only to show where it is. */
  readonly carrier: { readonly unit: PieceId; readonly seat: Seat } | null;
  /** Where it began, if it can be sent back there. */
  readonly home?: Point;
  /** Set once it has left the game. `takenBy` has the credit, if anyone does. */
  readonly gone?: { readonly takenBy: Seat | null };
  /** It was still face down when the game ended, and was shown only for the score. */
  readonly unseen?: true;
}

/** "Terminal 2", or "Terminal" if it is the only one. Markers of one name are numbered together. */
function nameFor(sets: readonly MarkerSet[], set: MarkerSet, index: number): string {
  const nounOf = ({ name, decoys }: MarkerSet): string => (decoys ? 'marker' : name);
  const sizeOf = (each: MarkerSet): number => (nounOf(each) === nounOf(set) ? spotsOf(each) * each.pile : 0);
  const before = sum(sets.slice(0, sets.indexOf(set)), sizeOf);
  return capitalised(nounOf(set)) + (sum(sets, sizeOf) > 1 ? ` ${before + index + 1}` : '');
}

/** All of a set's markers, before any is dealt a value. Those of a pile follow one another. */
export function markersOfSet(sets: readonly MarkerSet[], set: MarkerSet): Marker[] {
  const { id, look, pile, value, counters, faceDown } = set;
  return Array.from({ length: spotsOf(set) * pile }, (_, index) => {
    const spot = set.at?.[Math.floor(index / pile)];
    return {
      ...NEW_TOKEN,
      id: `${id}.${index + 1}`,
      kind: 'marker',
      name: nameFor(sets, set, index),
      at: spot ? { x: inches(spot[0]), y: inches(spot[1]) } : null,
      set: id,
      look,
      owner: null,
      value: typeof value === 'number' && !faceDown ? value : null,
      ...((value !== 1 || faceDown) && { showsValue: true }),
      counters,
      carrier: null,
    };
  });
}

export function isMarker(piece: Piece | undefined): piece is Marker {
  return piece?.kind === 'marker';
}

export const markersIn = perState(({ pieces }: GameState): readonly Marker[] =>
  Object.values(pieces).filter(isMarker),
);

/** It lies on the ground, where it can be held, used or picked up. */
export function isLoose({ at, carrier }: Marker): boolean {
  return at !== null && carrier === null;
}

export function markersCarriedBy(state: GameState, { id }: Piece): Marker[] {
  return markersIn(state).filter(({ carrier }) => carrier?.unit === id);
}

/** "the " before a token's name, or nothing before a marker's, which has a number. */
export function article(token: Piece): string {
  return isMarker(token) ? '' : 'the ';
}

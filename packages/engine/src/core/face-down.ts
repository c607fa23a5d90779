// A face-down value is never in the state, which is public. The state has its salted hash, and the dice know the value.
import type { Dealt, GameState, Seat } from './state.ts';

/** A face-down value, with what proves it. */
export interface Face {
  readonly value: number;
  readonly salt: string;
  readonly hash: string;
}

/** The values of face-down pieces, and the labels of face-down loose markers, by id. */
export type FaceDownValues = Readonly<Record<string, number | string>>;

/** The face-down values that a seat may look at. */
export function valuesKnownTo(
  { pieces }: GameState,
  seat: Seat,
  peek: (dealt: Dealt) => Face,
): FaceDownValues {
  const values: [string, number | string][] = [];
  for (const { id, faceDown } of Object.values(pieces))
    if (faceDown?.knownTo === seat) values.push([id, peek(faceDown).value]);
  return Object.fromEntries(values);
}

function withLabels<S extends GameState>(state: S, values: FaceDownValues): S {
  const { aids } = state;
  const known = Object.entries(values).flatMap(([id, label]) => {
    const aid = aids?.items[id];
    return aid?.kind === 'marker' && aid.sealed ? [[id, { ...aid, label }]] : [];
  });
  return aids && known.length > 0
    ? { ...state, aids: { ...aids, items: { ...aids.items, ...Object.fromEntries(known) } } }
    : state;
}

/** The state as one seat sees it, for its player's screen or its bot. It must never be stored or sent on. */
export function withValues<S extends GameState>(state: S, values: FaceDownValues): S {
  const known = Object.entries(values).flatMap(([id, value]) => {
    const piece = state.pieces[id];
    return piece?.faceDown ? [[id, { ...piece, faceDown: { ...piece.faceDown, value } }]] : [];
  });
  const seen =
    known.length > 0 ? { ...state, pieces: { ...state.pieces, ...Object.fromEntries(known) } } : state;
  return withLabels(seen, values);
}

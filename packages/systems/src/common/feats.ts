import type { PieceId, Seat, Stat } from '@sandtable/engine';

/** Who is credited: a piece or, without an id, its whole side. */
export interface Doer {
  readonly seat: Seat;
  readonly id?: PieceId;
}

/** A report's feats, from their amounts by name. Those that came to nothing are left out. */
export function feats({ seat, id }: Doer, amounts: Readonly<Record<string, number>>): Stat[] {
  return Object.entries(amounts)
    .filter(([, amount]) => amount > 0)
    .map(([name, amount]) => ({ seat, ...(id && { piece: id }), name, amount }));
}

import type { PieceId, Seat, Stat } from '@sandtable/engine';

/** Who is credited: a piece or, without an id, its whole side. */
export interface Credited {
  readonly seat: Seat;
  readonly id?: PieceId;
}

/** The stats of a report, from their amounts by name. Amounts of zero are left out. */
export function statsFor({ seat, id }: Credited, amounts: Readonly<Record<string, number>>): Stat[] {
  return Object.entries(amounts)
    .filter(([, amount]) => amount > 0)
    .map(([name, amount]) => ({ seat, ...(id && { piece: id }), name, amount }));
}
